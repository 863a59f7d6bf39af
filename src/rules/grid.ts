import { withoutAxes } from './axes.js';
import { isIntegerIn, MAX_SIZE, MIN_SIZE, range, sizeOf } from './board.js';
import type { Board, Mark } from './board.js';
import { fail, quote } from './errors.js';
import { readingsOfTable, SEPARATOR, withoutRules } from './table.js';

type GridCell = string | null | undefined;

/** A board as people write it: one string, an array of rows, or a flat array. */
export type Grid = string | readonly (GridCell | readonly GridCell[])[];

type Rows = readonly (readonly unknown[])[];

const EMPTY_CELLS: readonly unknown[] = ['.', '-', '_', ' ', '', null, undefined];

// Anything larger is refused unread.
const MAX_CHARACTERS = 10_000;
const MAX_ITEMS = MAX_SIZE * MAX_SIZE;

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
  refuseAbove(MAX_CHARACTERS, text, 'characters');
  const readings = withoutAxes(text).map(rowsOfDiagram);
  return readings.find(isBoard) ?? readings.find(isSquare) ?? readings[0];
}

/** The first reading that makes a board. With none, the one whose fault is best to name. */
function rowsOfDiagram(text: string): Rows {
  const packed = splitRows(text.replace(/[^\S\r\n]/g, ''));
  const tables = readingsOfTable(text).map((rows) =>
    rows.length === 1 ? rowsOfItems(rows[0]) : rows,
  );
  const readings = SEPARATOR.test(text)
    ? tables
    : [splitRows(text), ...tables, packed, withoutRules(packed)];
  // Tabs that only indent the lines do not make a table.
  const likeliest = SEPARATOR.test(text) || /\S\t/.test(text) ? tables[0] : packed;
  return readings.find(isBoard) ?? readings.find(isSquare) ?? likeliest;
}

function splitRows(text: string): string[][] {
  const rows = (text.match(/[^/\r\n]+/g) ?? []).map((line) => [...line]);
  return rows.length === 1 ? rowsOfFlat(rows[0]) : rows;
}

function rowsOfArray(grid: unknown): Rows {
  if (!Array.isArray(grid)) {
    fail('invalid-grid', `A grid is a string or an array, not ${quote(grid)}.`);
  }
  refuseAbove(MAX_ITEMS, grid, 'items');
  for (const item of grid) if (isRow(item)) refuseAbove(MAX_ITEMS, item, 'cells in a row');
  const rows = rowsOfItems([...grid]);
  // Strings that are no board as they stand may be the lines of a drawing.
  const areLines = !isBoard(rows) && grid.every((item) => typeof item === 'string' && item.trim());
  const asText = areLines ? rowsOfText(grid.join('\n')) : rows;
  return isBoard(asText) ? asText : rows;
}

function rowsOfItems(items: unknown[]): Rows {
  const rows = items.map((item) => (isRow(item) ? [...item] : [item]));
  const hasRows = items.some(Array.isArray) || rows.some((cells) => cells.length > 1);
  return hasRows ? rows : rowsOfFlat(items);
}

function rowsOfFlat<Cell>(cells: Cell[]): Cell[][] {
  const size = Math.sqrt(cells.length);
  return Number.isInteger(size) ? fold(cells, size) : [cells];
}

function refuseAbove(limit: number, { length }: { length: number }, unit: string): void {
  if (length > limit) fail('invalid-grid', `The grid is too large: ${length} ${unit}.`);
}

const isRow = (item: unknown): item is string | unknown[] =>
  typeof item === 'string' || Array.isArray(item);

const isSquare = (rows: Rows): boolean =>
  rows.length >= MIN_SIZE && rows.every((cells) => cells.length === rows.length);

const isBoard = (rows: Rows): boolean =>
  isSquare(rows) && rows.flat().every((value) => cellOf(value) !== undefined);

const fold = <Cell>(cells: readonly Cell[], size: number): Cell[][] =>
  range(0, size - 1).map((row) => cells.slice(row * size, (row + 1) * size));

function cellOf(value: unknown): Mark | null | undefined {
  if (value === 'X' || value === 'x') return 'X';
  if (value === 'O' || value === 'o') return 'O';
  return EMPTY_CELLS.includes(value) ? null : undefined;
}

function readCell(value: unknown, row: number, column: number): Mark | null {
  const cell = cellOf(value);
  if (cell !== undefined) return cell;
  const place = `row ${row + 1}, column ${column + 1}`;
  fail('invalid-character', `${quote(value)} at ${place} is not X, O or an empty cell.`);
}
