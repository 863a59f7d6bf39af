import { isIntegerIn, isMark, MAX_SIZE, MIN_SIZE, range, sizeOf } from './board.js';
import type { Board, Mark } from './board.js';
import { fail, quote } from './errors.js';

type GridCell = string | null | undefined;

/** A board as people write it: one string, an array of rows, or a flat array. */
export type Grid = string | readonly (GridCell | readonly GridCell[])[];

type Rows = readonly (readonly unknown[])[];

const EMPTY_CELLS: readonly unknown[] = ['.', '-', '_', ' ', '', null, undefined];

export function readGrid(grid: Grid): Board {
  const rows = typeof grid === 'string' ? rowsOfText(grid) : rowsOfArray(grid);
  const board = rows.flatMap((cells, row) =>
    Array.from(cells, (value, column) => readCell(value, row, column)),
  );
  const uneven = rows.findIndex((cells) => cells.length !== rows.length);
  if (uneven >= 0) {
    const found = `row ${uneven + 1} of ${rows.length} has ${rows[uneven].length} cells`;
    fail('invalid-grid', `The grid is not square: ${found}.`);
  }
  if (!isIntegerIn(rows.length, MIN_SIZE, MAX_SIZE)) {
    fail('invalid-grid', `A grid is ${MIN_SIZE} to ${MAX_SIZE} cells wide, not ${rows.length}.`);
  }
  return board;
}

/** The board in its plainest form, such as `X.O/.X./...`. */
export const writeGrid = (board: Board): string =>
  fold(board, sizeOf(board))
    .map((cells) => cells.map((mark) => mark ?? '.').join(''))
    .join('/');

function rowsOfText(text: string): Rows {
  const asTyped = splitRows(text);
  const isSquare = asTyped.every((cells) => cells.length === asTyped.length);
  return isSquare ? asTyped : splitRows(text.replace(/[^\S\r\n]/g, ''));
}

function splitRows(text: string): Rows {
  const rows = (text.match(/[^/\r\n]+/g) ?? []).map((line) => [...line]);
  return rows.length === 1 ? rowsOfFlat(rows[0]) : rows;
}

function rowsOfArray(grid: unknown): Rows {
  if (!Array.isArray(grid)) {
    fail('invalid-grid', `A grid is a string or an array, not ${quote(grid)}.`);
  }
  const items: unknown[] = [...grid];
  const rows = items.map((item) =>
    typeof item === 'string' || Array.isArray(item) ? [...item] : [item],
  );
  const hasRows = items.some(Array.isArray) || rows.some((cells) => cells.length > 1);
  return hasRows ? rows : rowsOfFlat(items);
}

function rowsOfFlat(cells: readonly unknown[]): Rows {
  const size = Math.sqrt(cells.length);
  return Number.isInteger(size) ? fold(cells, size) : [cells];
}

const fold = <Cell>(cells: readonly Cell[], size: number): Cell[][] =>
  range(0, size - 1).map((row) => cells.slice(row * size, (row + 1) * size));

function readCell(value: unknown, row: number, column: number): Mark | null {
  if (EMPTY_CELLS.includes(value)) return null;
  const mark = typeof value === 'string' && value.toUpperCase();
  if (isMark(mark)) return mark;
  const place = `row ${row + 1}, column ${column + 1}`;
  fail('invalid-character', `${quote(value)} at ${place} is not X, O or an empty cell.`);
}
