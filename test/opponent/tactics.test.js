import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { chooseMove, createGame, play } from '../../src/entries/core.ts';
import { playOut } from '../support/games.js';
import { filledStretches } from '../support/solver.js';

// X is to move, and must pick a cell marked `*`.
const TACTICS = {
  'a win before a block': [
    ['medium', 'hard'],
    ['OXXXX*', '......', 'XOOOO.', 'O.....'],
  ],
  'a win in a gap': [
    ['medium', 'hard'],
    ['XX*XX', '.....', 'OO.O.', '..O..'],
  ],
  'a diagonal block': [
    ['medium', 'hard'],
    ['X..X..', '.O...X', '..O...', '...*..', 'X...O.', '.....O'],
  ],
  'an open four': [['hard'], ['.*XXX*.', '.......', '..O.O..', '......O']],
  'a double four': [['hard'], ['OXXX*.', '....X.', 'O...X.', '..O.X.', 'O.O.O.']],
  'a four and a three': [
    ['hard'],
    ['......', '......', 'OXXX*.', '....X.', 'O...X.', '......', 'O.O..O'],
  ],
  'a stop to an open three': [['hard'], ['.*OOO*.', '.......', 'X.....X', '...X...']],
};

/** The drawing on a larger board, in one of its eight orientations. */
function place(rows, size, top, left, orientation) {
  const board = Array(size * size).fill('.');
  rows.forEach((row, down) => {
    [...row].forEach((sign, right) => {
      let [y, x] = [top + down, left + right];
      if (orientation & 1) y = size - 1 - y;
      if (orientation & 2) x = size - 1 - x;
      board[orientation & 4 ? x * size + y : y * size + x] = sign;
    });
  });
  const game = createGame({ position: board.join('').replaceAll('*', '.') });
  return { game, answers: board.flatMap((sign, cell) => (sign === '*' ? cell : [])) };
}

describe('five in a row', () => {
  const placements = fc.integer({ min: 9, max: 15 }).chain((size) => {
    const offset = fc.nat(size - 7);
    return fc.tuple(fc.constant(size), offset, offset);
  });

  for (const [seed, [name, [levels, rows]]] of Object.entries(TACTICS).entries()) {
    it(`finds ${name} in all eight orientations`, async () => {
      for (const placement of fc.sample(placements, { seed, numRuns: 2 })) {
        for (let orientation = 0; orientation < 8; orientation++) {
          const { game, answers } = place(rows, ...placement, orientation);
          expect(game.turn).to.equal('X');
          for (const difficulty of levels) {
            expect(await chooseMove(game, { difficulty, seed })).to.be.oneOf(answers);
          }
        }
      }
    });
  }

  it('carries a long run of threats through to the win', async () => {
    let tried = 0;
    for (let seed = 0; tried < 3; seed++) {
      const { moves } = await playOut({ X: 'easy', O: 'easy' }, seed, { size: 11 });
      const games = moves.map((_, n) => moves.slice(0, n).reduce(play, createGame({ size: 11 })));
      let game = games.find((game) => winsByFours(game, 4) && !winsByFours(game, 3));
      if (!game) continue;
      tried++;
      const attacker = game.turn;
      while (game.turn) game = play(game, await chooseMove(game, { difficulty: 'hard', seed }));
      expect(game.winner).to.equal(attacker);
    }
  });
});

/** Whether the side to move wins by making at most this many fours, each forcing the reply. */
function winsByFours(game, fours) {
  if (winningCells(game, game.turn).length) return true;
  if (!fours) return false;
  return cellsLacking(game, game.turn, 2).some((cell) => {
    const next = play(game, cell);
    if (winningCells(next, next.turn).length) return false;
    return winsByFours(play(next, winningCells(next, game.turn)[0]), fours - 1);
  });
}

const winningCells = (game, mark) => cellsLacking(game, mark, 1);

const STRETCHES = filledStretches(Array(11 * 11).fill('X'), 5);

const cellsLacking = ({ board }, mark, count) => [
  ...new Set(
    STRETCHES.map((cells) => cells.filter((cell) => board[cell] !== mark))
      .filter((rest) => rest.length === count && rest.every((cell) => !board[cell]))
      .flat(),
  ),
];
