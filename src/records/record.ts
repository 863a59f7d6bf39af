import { isIntegerIn, MAX_SIZE, MIN_SIZE } from '../rules/board.js';
import { fail, quote } from '../rules/errors.js';
import { createGame, isFree, play } from '../rules/game.js';
import type { Game, GameOptions } from '../rules/game.js';
import { readCoordinates, writeCell } from './coordinates.js';
import { refuse, refuseMove } from './notes.js';
import type { Notes, WrittenMove } from './notes.js';
import { PSQ_HEADING, readPsq } from './psq.js';
import { readSgf, SGF_START } from './sgf.js';

export type RecordOptions = Pick<GameOptions, 'size' | 'winLength' | 'variant' | 'firstPlayer'>;

export interface AnnotatedGame {
  readonly game: Game;
  /** Plain text, by the number of moves made: 0 is before the first. */
  readonly comments: Notes['comments'];
}

const MAX_CHARACTERS = 1_000_000;

/** The first game in a text of coordinates, PSQ or SGF. Throws `invalid-record`. */
export const readRecord = (text: string, options?: RecordOptions): Game =>
  readAnnotated(text, options).game;

/** A game's moves as coordinates, such as `h8 i9 j8`. */
export function writeRecord(game: Pick<Game, 'size' | 'moves'>): string {
  const { size, moves } = Object(game) as Game;
  const isGame =
    isIntegerIn(size, MIN_SIZE, MAX_SIZE) &&
    Array.isArray(moves) &&
    moves.every((cell) => isIntegerIn(cell, 0, size ** 2 - 1));
  if (!isGame) fail('invalid-game', `${quote(game)} needs a size, and moves on that board.`);
  return moves.map((cell) => writeCell(cell, size)).join(' ');
}

export function readAnnotated(text: string, options: RecordOptions = {}): AnnotatedGame {
  const { variant = 'classic', winLength, firstPlayer } = options;
  const { size, moves, comments } = notesOf(text);
  if (size !== undefined && !isIntegerIn(size, MIN_SIZE, MAX_SIZE)) {
    refuse(`The board is ${size}×${size}, and this game's are 3×3 to 15×15.`);
  }
  const usualSize = variant === 'classic' ? MAX_SIZE : MIN_SIZE;
  const start = createGame({
    variant,
    winLength,
    firstPlayer,
    size: size ?? options.size ?? usualSize,
  });
  return { game: moves.reduce(playWritten, start), comments };
}

/** The game after some more moves, given as coordinates. Throws `invalid-record`. */
export const playLine = (game: Game, line: string): Game =>
  notesOf(line).moves.reduce(playWritten, game);

function notesOf(text: string): Notes {
  if (typeof text !== 'string') refuse(`A record is text, not ${quote(text)}.`);
  if (text.length > MAX_CHARACTERS) refuse(`The record is too large: ${text.length} characters.`);
  const record = text.trim();
  if (SGF_START.test(record)) return readSgf(record);
  return PSQ_HEADING.test(record) ? readPsq(record) : readCoordinates(record);
}

function playWritten(game: Game, move: WrittenMove, index: number): Game {
  const { size, winLength, lines } = game;
  const { text, column, row, isFromBottom } = move;
  const refuseAs = (cause: string): never => refuseMove(index + 1, text, cause);
  if (!game.turn) {
    const isOverline = winLength === 5 && lines.length && lines.every(({ length }) => length > 5);
    refuseAs(
      isOverline
        ? 'follows six or more in a row, which wins here: this game has no exactly-five rule'
        : `comes after the end of the game (${game.result})`,
    );
  }
  if (![column, row].every((line) => isIntegerIn(line, 0, size - 1))) {
    refuseAs(`is off the ${size}×${size} board${size < MAX_SIZE ? '' : ', the largest there is'}`);
  }
  const cell = (isFromBottom ? size - 1 - row : row) * size + column;
  if (!isFree(game, cell)) refuseAs('is on a cell that is already taken');
  return play(game, cell);
}
