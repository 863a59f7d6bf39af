// Games for the coach's tests, played without the computer's levels.
import fc from 'fast-check';
import { createGame, play } from '../../src/entries/core.ts';
import { freeCells } from './games.js';
import { winningCells } from './solver.js';

export const played = (moves, options) => moves.reduce(play, createGame(options));

/** The game before each of its moves. */
export const momentsOf = (moves, options) =>
  moves
    .slice(0, -1)
    .reduce((games, cell) => [...games, play(games.at(-1), cell)], [createGame(options)]);

/** A game whose players win or block when they can, and else play by chance. */
export function carelessGame(options, seed) {
  let game = createGame(options);
  for (const pick of fc.sample(fc.noBias(fc.nat()), { seed, numRuns: game.board.length })) {
    if (!game.turn) break;
    const { board, turn, winLength } = game;
    const ends = [turn, turn === 'X' ? 'O' : 'X'].map((mark) =>
      winningCells(board, mark, winLength),
    );
    const cells = freeCells(game);
    game = play(game, ends.flat()[0] ?? cells[pick % cells.length]);
  }
  return game;
}

/** A game of five in a row with these rows at the top, on 9×9 or more. X is to move. */
export function drawn(...rows) {
  const length = Math.max(9, rows.length);
  const position = Array.from({ length }, (_, row) => (rows[row] ?? '').padEnd(length, '.'));
  const game = createGame({ position });
  if (game.turn !== 'X') throw new Error('X is not to move.');
  return game;
}

/** O has two separate runs of threats, though no open three. X has a four to spare. */
export const TWO_ATTACKS = drawn(
  ...'.........XXX/OOO..X/...O/X..O/...........X//X/...........X/...O/...O/OOO..X/...........X'.split(
    '/',
  ),
);

/** X wins by a move that makes no three or four, and that `hard` does not find. */
export const QUIET_WIN = {
  game: drawn('', 'O', '.X.XO', '..XO', '...XOO', '..OXXXO', '...X.O'),
  cell: 58,
};

// Games that people played on PlayOK, from nguyencongminh090/Gomoku-Database. By the move `lostBy`,
// counted from 1, the winner has a forced win.
export const LOST_GAMES = [
  {
    moves: [112, 128, 98, 126, 99, 129, 127, 97, 84, 69, 83, 85, 81, 68, 66, 103, 82, 89, 80],
    lostBy: 14,
  },
  {
    moves: [
      196, 28, 197, 154, 170, 200, 139, 141, 153, 137, 167, 181, 155, 111, 168, 158, 169, 89, 171,
    ],
    lostBy: 10,
  },
  {
    moves: [
      112, 97, 86, 128, 99, 84, 102, 83, 101, 98, 113, 111, 125, 71, 70, 54, 118, 134, 116, 55, 69,
      81, 115, 82, 114,
    ],
    lostBy: 16,
  },
];

/** X is outplayed long before any loss can be proven. */
export const SLOW_LOSS =
  'i11 g8 h10 f9 k11 g9 g11 i9 h11 j11 h9 h12 k10 h7 e10 i8 e11 f11 i10 g10 l10 j10 g6 i6 j5 i7 i5 h8 e8 j6 k5 f10';
