import { sizeOf } from './board.js';
import type { Board } from './board.js';

/** Steps of [rows, columns]. Each leads to a higher cell, so every line comes out ascending. */
export const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
] as const;

type Direction = (typeof DIRECTIONS)[number];

/** The cell that many steps away, or -1 beyond the edge. */
export function step(cell: number, [down, right]: Direction, steps: number, size: number): number {
  const row = Math.floor(cell / size) + down * steps;
  const column = (cell % size) + right * steps;
  return row >= 0 && row < size && column >= 0 && column < size ? row * size + column : -1;
}

/** Every run of `winLength` or more equal marks, whole. */
export function findLines(board: Board, winLength: number): number[][] {
  const size = sizeOf(board);
  const lines: number[][] = [];
  // Reading index -1 of an array is many times slower than this check.
  const at = (cell: number): Board[number] => (cell < 0 ? null : board[cell]);
  board.forEach((mark, first) => {
    if (!mark) return;
    for (const direction of DIRECTIONS) {
      if (at(step(first, direction, -1, size)) === mark) continue;
      const run: number[] = [];
      for (let cell = first; at(cell) === mark; cell = step(cell, direction, 1, size)) {
        run.push(cell);
      }
      if (run.length >= winLength) lines.push(run);
    }
  });
  return lines;
}
