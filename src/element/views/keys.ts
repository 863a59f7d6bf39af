import { rowAndColumn } from '../../rules/board.js';
import type { BoardData } from './board.js';

export interface ReviewKeys {
  readonly step: number;
  readonly count: number;
  show(step: number): unknown;
  leave(): void;
}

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

export function onBoardKey(event: KeyboardEvent, cell: number, board: BoardData): void {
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
export function onGameKey(event: KeyboardEvent, review?: ReviewKeys): void {
  if (event.key === ' ' || event.key === 'Enter') event.stopPropagation();
  if (!review) return;
  const { step, count } = review;
  const steps: Partial<Record<string, number>> = {
    P: step - 1,
    ArrowLeft: step - 1,
    N: step + 1,
    ArrowRight: step + 1,
    Home: 0,
    End: count,
  };
  const key = nameOf(event);
  const target = steps[key];
  if (target === undefined && key !== 'Escape') return;
  spend(event);
  if (target !== undefined) return void review.show(target);
  if (!(event.target as Element).closest('[part=board]')) focusPart(event, 'review');
  review.leave();
}
