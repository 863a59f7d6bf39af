import { isIntegerIn, isMark, MAX_SIZE, MIN_SIZE, otherMark, sizeOf } from './board.js';
import type { Board, Mark } from './board.js';
import { fail, quote } from './errors.js';
import { readGrid } from './grid.js';
import type { Grid } from './grid.js';
import { defaultWinLength, judge } from './result.js';
import type { Verdict } from './result.js';

/** One moment of a game: frozen, plain data. */
export interface Game extends Verdict {
  readonly size: number;
  readonly winLength: number;
  readonly board: Board;
  /** The side to move; `null` once the game is over. */
  readonly turn: Mark | null;
  /** The cells played since the starting position. */
  readonly moves: readonly number[];
}

export interface GameOptions {
  size?: number;
  winLength?: number;
  /** Moves first when both sides have as many marks; otherwise the side with fewer does. */
  firstPlayer?: Mark;
  /** A starting board. It overrides `size`. */
  position?: Grid;
}

export function createGame(options: GameOptions = {}): Game {
  const { size = MIN_SIZE, winLength, firstPlayer = 'X', position } = options;
  if (!isMark(firstPlayer)) {
    fail('invalid-option', `firstPlayer is "X" or "O", not ${quote(firstPlayer)}.`);
  }
  const board = position ? readGrid(position) : emptyBoard(size);
  const count = (mark: Mark): number => board.filter((held) => held === mark).length;
  const lead = count('X') - count('O');
  const turn = lead === 0 ? firstPlayer : lead > 0 ? 'O' : 'X';
  return gameOf(board, winLength ?? defaultWinLength(sizeOf(board)), turn, []);
}

/** The game after the side to move takes `cell`. Throws on an illegal move. */
export function play(game: Game, cell: number): Game {
  const mark = sideToMove(game);
  if (!isFree(game, cell)) {
    const last = game.board.length - 1;
    const cause = isIntegerIn(cell, 0, last) ? 'is taken' : `is not one of 0 to ${last}`;
    fail('illegal-move', `Cell ${quote(cell)} ${cause}.`);
  }
  const board = [...game.board];
  board[cell] = mark;
  return gameOf(board, game.winLength, otherMark(mark), [...game.moves, cell]);
}

export const isFree = (game: Game, cell: number): boolean =>
  Number.isInteger(cell) && game.board[cell] === null;

export const sideToMove = (game: Game): Mark =>
  game.turn ?? fail('game-over', `The game is over: ${game.result}.`);

function emptyBoard(size: number): Board {
  if (!isIntegerIn(size, MIN_SIZE, MAX_SIZE)) {
    fail('invalid-option', `size is ${MIN_SIZE} to ${MAX_SIZE}, not ${quote(size)}.`);
  }
  return Array<null>(size * size).fill(null);
}

function gameOf(board: Board, winLength: number, next: Mark, moves: number[]): Game {
  const { freeze } = Object;
  const { result, winner, lines } = judge(board, winLength);
  return freeze({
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
