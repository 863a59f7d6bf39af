import { readSolution } from '../records/solution.js';
import { isIntegerIn, MIN_SIZE, sizeOf } from '../rules/board.js';
import { quote } from '../rules/errors.js';
import { createGame } from '../rules/game.js';
import type { GameOptions } from '../rules/game.js';
import { readGrid, writeGrid } from '../rules/grid.js';
import type { Grid } from '../rules/grid.js';
import { defaultWinLength, judge } from '../rules/result.js';

/** How the values written to one setting are understood. */
export interface Reader<Value> {
  readonly fallback: Value;
  /** What may be written, in words for a warning. */
  readonly allowed: string;
  /** `undefined` for a value that makes no sense. May throw instead, to name the cause. */
  parse(value: unknown): Value | undefined;
}

/** A written value as trimmed text. Objects and functions have none. */
export const writtenText = (value: unknown): string | undefined =>
  Object(value) === value ? undefined : String(value ?? '').trim();

export const isUnset = (value: unknown): boolean => writtenText(value) === '';

function shortText(value: unknown, maxLength: number): string | undefined {
  const written = writtenText(value);
  return written && written.length > maxLength ? undefined : written;
}

/** A value that another setting has decided, whatever is written. */
export const fixed = <Value>(value: Value): Reader<Value> => ({
  fallback: value,
  allowed: '',
  parse: () => value,
});

/** One of these words; the first is the default. */
export const keyword = <const Word extends string>(words: readonly Word[]): Reader<Word> => ({
  fallback: words[0],
  allowed: words.join(', '),
  parse: (value) => words.find((word) => word.toLowerCase() === writtenText(value)?.toLowerCase()),
});

export const wordList = (words: readonly string[], fallback: string): Reader<string> => ({
  fallback,
  allowed: `any of ${words.join(', ')}`,
  parse(value) {
    const written = writtenText(value)
      ?.toLowerCase()
      .split(/[\s,]+/);
    return written?.every((word) => words.includes(word)) ? written.join(' ') : undefined;
  },
});

export const numeric = <Fallback>(
  fallback: Fallback,
  allowed: string,
  isAllowed: (value: number) => boolean,
): Reader<number | Fallback> => ({
  fallback,
  allowed,
  parse(value) {
    const number = Number(writtenText(value));
    // Vue writes 0 to a number property that it means to unset.
    return isAllowed(number) ? number : number === 0 ? fallback : undefined;
  },
});

export const text: Reader<string> = { fallback: '', allowed: 'text', parse: writtenText };

/** Far longer than any real name, but too short to fill the storage. */
export const MAX_STORED_TEXT = 10_000;

/** Long enough for any one emoji. */
export const MAX_SYMBOL = 16;

export const textUpTo = (maxLength: number): Reader<string> => ({
  ...text,
  allowed: `up to ${maxLength} characters`,
  parse: (value) => shortText(value, maxLength),
});

export const flag: Reader<boolean> = {
  fallback: false,
  allowed: 'true, false',
  parse: (value) => Boolean(value) && writtenText(value)?.toLowerCase() !== 'false',
};

export const ofType = <Value>(type: 'function' | 'object'): Reader<Value | null> => ({
  fallback: null,
  allowed: `any ${type}`,
  parse: (value) => (typeof value === type ? (value as Value) : undefined),
});

export const length = (max: number, fallback: number): Reader<number> =>
  numeric(fallback, `${MIN_SIZE} to ${max}`, (value) => isIntegerIn(value, MIN_SIZE, max));

export const winLengthOn = (size: number): Reader<number> => length(size, defaultWinLength(size));

export const startingBoard = (winLength: unknown): Reader<string> => ({
  fallback: '',
  allowed: 'a square board such as "X.O/.X./..."',
  parse(value) {
    const board = readGrid(value as Grid);
    const { parse, fallback } = winLengthOn(sizeOf(board));
    // Throws if both sides have a line.
    judge(board, parse(winLength) ?? fallback);
    return writeGrid(board);
  },
});

export const solutionFrom = (start: GameOptions): Reader<string> => ({
  fallback: '',
  allowed: `lines such as "g12 h11 f13|g11", up to ${MAX_STORED_TEXT} characters`,
  parse(value) {
    const written = shortText(value, MAX_STORED_TEXT);
    return written && readSolution(written, createGame(start));
  },
});

/** The text to draw on each of these cells. */
export type Labels = Readonly<Partial<Record<number, string | number>>>;

const MAX_LABEL = 40;

export const labelsOn = (size: number): Reader<Labels | null> => ({
  fallback: null,
  allowed: `JSON such as {"4":"A"}, for cells 0 to ${size ** 2 - 1}, up to ${MAX_LABEL} characters each`,
  parse(value) {
    const written: unknown = typeof value === 'string' ? JSON.parse(value) : value;
    if (written === null) return null;
    if (typeof written !== 'object' || written instanceof Map) return undefined;
    const labels: Record<string, string> = {};
    for (const [cell, label] of Object.entries(written)) {
      if (!/^\d+$/.test(cell) || +cell >= size ** 2) throw Error(`${quote(cell)} is no cell.`);
      const text = shortText(label === false ? '' : label, MAX_LABEL);
      if (text === undefined) throw Error(`Cell ${cell} cannot have ${quote(label)}.`);
      if (text) labels[+cell] = text;
    }
    return Object.freeze(labels);
  },
});
