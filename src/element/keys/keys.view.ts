import { rowAndColumn } from '../../rules/board.js';

export interface BoardKeys {
  readonly size: number;
  readonly last?: number;
  /** In a record Left and Right step through the game, and move the focus only with Shift. */
  readonly isStepped: boolean;
  onAskRuns(cell: number): void;
  onAskLast(focused: number): void;
}

/** What each key does, by its name. `part` then gets the focus, unless the focus is on the board. */
export type GameKeys = Partial<Record<string, { part?: string; act(): unknown } | false>>;

/** Such as `Home`, `Ctrl+End` or `L`, also on a non-Latin layout. `''` for other modifier keys. */
function nameOf({ key, code, altKey, metaKey, shiftKey, ctrlKey }: KeyboardEvent): string {
  if (altKey || metaKey || (shiftKey && key.length > 1)) return '';
  const name = /^[^ -~]$/.test(key)
    ? code.replace('Key', '')
    : key.length > 1
      ? key
      : key.toUpperCase();
  return ctrlKey ? `Ctrl+${name}` : name;
}

/** Keeps a key from the page, which might otherwise scroll or go to its next slide. */
function spend(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Moves the focus to a part of the same game. */
export function focusPart({ target }: Event, part: string): void {
  ((target as Node).getRootNode() as ShadowRoot)
    .querySelector<HTMLElement>(`[part~=${part}]`)
    ?.focus();
}

export function onBoardKey(event: KeyboardEvent, cell: number, board: BoardKeys): void {
  const { size, last = cell } = board;
  const [row, column] = rowAndColumn(cell, size);
  const end = size - 1;
  const targets: Partial<Record<string, number[]>> = {
    ArrowUp: [Math.max(row - 1, 0), column],
    ArrowDown: [Math.min(row + 1, end), column],
    ArrowLeft: [row, Math.max(column - 1, 0)],
    ArrowRight: [row, Math.min(column + 1, end)],
    Home: [row, 0],
    End: [row, end],
    PageUp: [0, column],
    PageDown: [end, column],
    'Ctrl+Home': [0, 0],
    'Ctrl+End': [end, end],
    L: rowAndColumn(last, size),
    S: [row, column],
  };
  const isStep = board.isStepped && /^Arrow(Left|Right)$/.test(event.key);
  if (isStep && !event.shiftKey) return;
  const key = isStep ? event.key : nameOf(event);
  const target = targets[key];
  if (!target) return;
  spend(event);
  if (key === 'L') board.onAskLast(cell);
  if (key === 'S') board.onAskRuns(cell);
  focusPart(event, `cell-${target[0] * size + target[1]}`);
}

/** Handles the keys that the board and the panel have let through. */
export function onGameKey(event: KeyboardEvent, keys: GameKeys): void {
  if (event.key === ' ' || event.key === 'Enter') event.stopPropagation();
  const key = keys[nameOf(event)];
  if (!key) return;
  spend(event);
  if (key.part && !(event.target as Element).closest('[part=board]')) focusPart(event, key.part);
  key.act();
}
