export type Mark = 'X' | 'O';

/** The cells, row by row from the top left. */
export type Board = readonly (Mark | null)[];

export const MIN_SIZE = 3;
export const MAX_SIZE = 15;

export const isMark = (value: unknown): value is Mark => value === 'X' || value === 'O';

export const otherMark = (mark: Mark): Mark => (mark === 'X' ? 'O' : 'X');

/** The side with fewer marks moves first, and `firstPlayer` if both have as many. */
export function firstToMove(board: Board, firstPlayer: Mark): Mark {
  const count = (mark: Mark): number => board.filter((held) => held === mark).length;
  const lead = count('X') - count('O');
  return lead === 0 ? firstPlayer : lead > 0 ? 'O' : 'X';
}

export const sizeOf = (board: Board): number => Math.sqrt(board.length);

export const rowAndColumn = (cell: number, size: number): [number, number] => [
  Math.floor(cell / size),
  cell % size,
];

export const freeCells = (board: Board): number[] =>
  [...board.keys()].filter((cell) => !board[cell]);

export const isIntegerIn = (value: unknown, min: number, max: number): value is number =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max;

/** `from`, `from + 1` and so on, up to and including `to`. */
export const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);
