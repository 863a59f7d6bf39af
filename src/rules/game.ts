import {
  firstToMove,
  freeCells,
  isIntegerIn,
  isMark,
  MAX_SIZE,
  MIN_SIZE,
  otherMark,
  sizeOf,
} from './board.js';
import type { Board, Mark } from './board.js';
import { fail, quote } from './errors.js';
import { readGrid } from './grid.js';
import type { Grid } from './grid.js';
import { defaultWinLength, judge, resultOf } from './result.js';
import type { Verdict } from './result.js';
import { rulesOf, VARIANTS } from './variants.js';
import type { Variant } from './variants.js';

/** A game as it stands: frozen, plain data. */
export interface Game extends Verdict {
  readonly variant: Variant;
  readonly size: number;
  readonly winLength: number;
  readonly board: Board;
  /** The side to move; `null` once the game is over. */
  readonly turn: Mark | null;
  /** The cells played since the starting position. */
  readonly moves: readonly number[];
}

export interface GameOptions {
  /** Any but `classic` is played from the empty 3×3 board. */
  variant?: Variant;
  size?: number;
  winLength?: number;
  /** Moves first when both sides have as many marks; otherwise the side with fewer does. */
  firstPlayer?: Mark;
  /** A starting board. It overrides `size`. */
  position?: Grid;
}

export function createGame(options: GameOptions = {}): Game {
  const { variant = 'classic', size = MIN_SIZE, firstPlayer = 'X', position } = options;
  if (!isMark(firstPlayer)) {
    fail('invalid-option', `firstPlayer is "X" or "O", not ${quote(firstPlayer)}.`);
  }
  if (!VARIANTS.includes(variant)) {
    fail('invalid-option', `variant is classic, vanishing or misere, not ${quote(variant)}.`);
  }
  if (variant !== 'classic' && (position || size !== MIN_SIZE)) {
    fail('invalid-option', `The variant ${variant} takes no position, and no size but 3.`);
  }
  const board = position ? readGrid(position) : emptyBoard(size);
  const winLength = options.winLength ?? defaultWinLength(sizeOf(board));
  return gameOf({ variant, winLength }, board, firstToMove(board, firstPlayer), []);
}

/** The game after the side to move takes `cell`. Throws on an illegal move. */
export function play(game: Game, cell: number): Game {
  game = readGame(game);
  const mark = sideToMove(game);
  if (!isFree(game, cell)) {
    const last = game.board.length - 1;
    const cause = isIntegerIn(cell, 0, last) ? 'is taken' : `is not one of 0 to ${last}`;
    fail('illegal-move', `Cell ${quote(cell)} ${cause}.`);
  }
  const board = placeMark(game.board, cell, mark, fadingCell(game));
  return gameOf(game, board, otherMark(mark), [...game.moves, cell]);
}

/** The game after `mark` gives it up: the other side wins, with no line. */
export function resign(game: Game, mark: Mark): Game {
  sideToMove(game); // Throws if the game is over.
  const winner = otherMark(mark);
  return Object.freeze({ ...game, turn: null, winner, result: resultOf(winner, false) });
}

/** The side that gave the game up, if one did. */
export const whoResigned = ({ winner, lines }: Game): Mark | undefined =>
  winner && !lines.length ? otherMark(winner) : undefined;

/** The game as it stood after `step` of its moves, and before any resignation. */
export function rewind(game: Game, step: number): Game {
  const { board, moves } = game;
  if (step >= moves.length && !whoResigned(game)) return game;
  const lastMover = board[moves.at(-1)!]!;
  const opener = moves.length % 2 ? lastMover : otherMark(lastMover);
  const start = board.map((mark, cell) => (moves.includes(cell) ? null : mark));
  return moves.slice(0, step).reduce(play, gameOf(game, start, opener, []));
}

export const sideToMove = (game: Game): Mark =>
  game.turn ?? fail('game-over', `The game is over: ${game.result}.`);

/** A fading mark still holds its cell during the move that removes it. */
export const isFree = (game: Game, cell: number): boolean =>
  Number.isInteger(cell) && game.board[cell] === null;

export const legalMoves = (game: Game): number[] => (game.turn ? freeCells(game.board) : []);

/** The cell whose mark the next move removes. */
export const fadingCell = (game: Game): number | undefined =>
  game.turn ? rulesOf(game.variant).fading(game.moves) : undefined;

/** The cell whose mark the last move removed. */
export const vanishedCell = ({ variant, moves }: Game): number | undefined =>
  rulesOf(variant).fading(moves.slice(0, -1));

/** The most moves that this game can have in all, counting those already made. */
export function maxMoves({ variant, board, moves }: Game): number {
  const { moveLimit } = rulesOf(variant);
  return moveLimit < Infinity ? moveLimit : moves.length + freeCells(board).length;
}

/** The board with a new mark, and without the one that was fading. */
export function placeMark(board: Board, cell: number, mark: Mark, fading?: number): Board {
  const next = [...board];
  next[cell] = mark;
  if (fading !== undefined) next[fading] = null;
  return next;
}

/**
 * Checks a game that a page has passed in, and refuses what is plainly none, such as its JSON text.
 * It does not replay the moves. One that was stored before there were variants is classic.
 */
export function readGame(game: Game): Game {
  const { variant = 'classic', size, winLength, board, turn, moves } = Object(game) as Game;
  const isGame =
    VARIANTS.includes(variant) &&
    isIntegerIn(size, MIN_SIZE, variant === 'classic' ? MAX_SIZE : MIN_SIZE) &&
    isIntegerIn(winLength, MIN_SIZE, size) &&
    Array.isArray(moves) &&
    Array.isArray(board) &&
    board.length === size * size &&
    moves.length <= (variant === 'vanishing' ? rulesOf(variant).moveLimit : board.length) &&
    // Spreading makes the holes of a sparse array count.
    [...moves].every((cell) => isIntegerIn(cell, 0, board.length - 1)) &&
    [...board].every((held) => held === null || isMark(held)) &&
    (variant === 'classic' || board.every((held, cell) => !held || moves.includes(cell))) &&
    (turn === null || (isMark(turn) && board.includes(null)));
  if (!isGame) fail('invalid-game', `${quote(game)} is not a Game from createGame or play.`);
  return game.variant ? game : { ...game, variant };
}

function emptyBoard(size: number): Board {
  if (!isIntegerIn(size, MIN_SIZE, MAX_SIZE)) {
    fail('invalid-option', `size is ${MIN_SIZE} to ${MAX_SIZE}, not ${quote(size)}.`);
  }
  return Array<null>(size * size).fill(null);
}

function gameOf(
  { variant, winLength }: Pick<Game, 'variant' | 'winLength'>,
  board: Board,
  next: Mark,
  moves: number[],
): Game {
  const { freeze } = Object;
  const rules = rulesOf(variant);
  const { winner: owner, lines } = judge(board, winLength);
  const winner = owner && rules.winner(owner);
  const result = resultOf(winner, board.includes(null) && moves.length < rules.moveLimit);
  return freeze({
    variant,
    size: sizeOf(board),
    winLength,
    board: freeze(board),
    turn: result === 'None' ? next : null,
    moves: freeze(moves),
    result,
    winner,
    lines: freeze(lines.map((line) => freeze(line))),
  });
}
