import { isIntegerIn, MIN_SIZE, sizeOf } from './board.js';
import type { Board, Mark } from './board.js';
import { fail, quote } from './errors.js';
import { readGrid } from './grid.js';
import type { Grid } from './grid.js';
import { findLines } from './lines.js';

export type Result = 'X wins' | 'O wins' | 'Tie' | 'None';

export interface Verdict {
  readonly result: Result;
  readonly winner: Mark | null;
  /** Each winning run, whole, its cells ascending. */
  readonly lines: readonly (readonly number[])[];
}

export const defaultWinLength = (size: number): number => (size === 3 ? 3 : size <= 6 ? 4 : 5);

export const resultOf = (winner: Mark | null, hasMovesLeft: boolean): Result =>
  winner ? `${winner} wins` : hasMovesLeft ? 'None' : 'Tie';

export function judge(board: Board, winLength: number): Verdict {
  const size = sizeOf(board);
  if (!isIntegerIn(winLength, MIN_SIZE, size)) {
    fail('invalid-option', `winLength is ${MIN_SIZE} to ${size} here, not ${quote(winLength)}.`);
  }
  const lines = findLines(board, winLength);
  const winner = lines.length ? board[lines[0][0]] : null;
  if (lines.some(([cell]) => board[cell] !== winner)) {
    fail('two-winners', 'Both X and O have a winning line.');
  }
  return { result: resultOf(winner, board.includes(null)), winner, lines };
}

/** Judges any square board, also one that play could not reach. */
export function checkGameWinner(grid: Grid, winLength?: number): Result {
  const board = readGrid(grid);
  return judge(board, winLength ?? defaultWinLength(sizeOf(board))).result;
}
