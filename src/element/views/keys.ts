import { rowAndColumn } from '../../rules/board.js';

export interface BoardKeys {
  readonly size: number;
  readonly last?: number;
  onAskRuns(cell: number): void;
  onAskLast(focused: number): void;
}

/** By a key's name: what it does, and which `part` then takes the focus, unless the board has it. */
export type GameKeys = Partial<Record<string, { part?: string; act(): unknown } | false>>;

/** A key's name, with a letter in upper case whatever the layout; `''` for a chord of the page's. */
function nameOf({ key, code, altKey, metaKey, shiftKey, ctrlKey }: KeyboardEvent): string {
  if (altKey || metaKey || (shiftKey && key.length > 1)) return '';
  const name = /^[^ -~]$/.test(key)
    ? code.replace('Key', '')
    : key.length > 1
      ? key
      : key.toUpperCase();
  return ctrlKey ? `Ctrl+${name}` : name;
}

/** A key that the game uses is spent: the page should neither scroll nor turn a slide on it. */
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
  const key = nameOf(event);
  const target = targets[key];
  if (!target) return;
  spend(event);
  if (key === 'L') board.onAskLast(cell);
  if (key === 'S') board.onAskRuns(cell);
  focusPart(event, `cell-${target[0] * size + target[1]}`);
}

/** The keys that neither the board nor the panel has kept for itself. */
export function onGameKey(event: KeyboardEvent, keys: GameKeys): void {
  if (event.key === ' ' || event.key === 'Enter') event.stopPropagation();
  const key = keys[nameOf(event)];
  if (!key) return;
  spend(event);
  if (key.part && !(event.target as Element).closest('[part=board]')) focusPart(event, key.part);
  key.act();
}
