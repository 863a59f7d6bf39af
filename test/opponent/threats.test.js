import { expect } from '@open-wc/testing';
import { chooseMove, createGame, play } from '../../src/entries/core.ts';
import { assess } from '../../src/opponent/engine/assess.ts';
import { Position } from '../../src/opponent/engine/position.ts';
import { VISITS } from '../../src/opponent/levels.ts';
import { runAtOnce } from '../../src/opponent/slices.ts';
import { freeCells, playOut } from '../support/games.js';
import { threatJudge } from '../support/threats.js';

const SHAPES = [15, 9, 12, 9, 6].map((size) => ({ size, winLength: size > 6 ? 5 : 4 }));

// From games in which an earlier search went wrong, with the moves that are right.
const CASES = [
  [
    'behind a counter-threat',
    '.............../.............../.............../.............../.............../.............../.............../...X.........../.O.OX........../...OO........../..XOX.O......../...O.........../..OXXXOX......./....XXXO......./...............',
    [155, 169, 197],
  ],
  [
    'far ahead, for its own side',
    '.............../.............../.............../.............../..........O..../...........X.../............O../.........XOOOOX/..........OXXX./.......OXXXXO.O/..........O...X/..........X..O./............X../.............../...............',
    [100],
  ],
];

/** The eight ways to turn or mirror a 15×15 board, each from cell to cell. */
const TURNS = [0, 1, 2, 3, 4, 5, 6, 7].map((way) => (cell) => {
  const row = way & 1 ? 14 - Math.floor(cell / 15) : Math.floor(cell / 15);
  const column = way & 2 ? 14 - (cell % 15) : cell % 15;
  return way & 4 ? column * 15 + row : row * 15 + column;
});

const gridOf = (board) => board.map((mark) => mark ?? '.').join('');
function choose(game) {
  const { moves, proof } = runAtOnce(assess(game, VISITS, { hurries: true }));
  return { cell: moves[0].cell, wins: !!proof };
}

const otherSide = ({ turn }) => (turn === 'X' ? 'O' : 'X');

/** The last positions of a seeded game that was won, the latest first, but for forced moves. */
async function endingOf(seed) {
  const shape = SHAPES[seed % SHAPES.length];
  const { moves, winner } = await playOut({ X: 'medium', O: 'medium' }, seed, shape);
  if (!winner) return [];
  const games = [createGame(shape)];
  for (const cell of moves.slice(0, -1)) games.unshift(play(games[0], cell));
  return games.slice(0, 16).filter((game) => !new Position(game).forcedMoves().length);
}

const endings = [];

/** The first `count` of what `find` picks from such endings. */
async function generate(count, find) {
  const found = [];
  for (let seed = 0; found.length < count; seed++) {
    if (seed === 300) throw new Error(`Found only ${found.length} positions of ${count}.`);
    found.push(...find((endings[seed] ??= await endingOf(seed))));
  }
  return found.slice(0, count);
}

/** Whether the move wins against every defence, when `hard` plays on. */
function winsOn(game, cell) {
  const { board: start, winLength, turn } = game;
  return threatJudge(game, turn).winsBy((board) => {
    if (gridOf(board) === gridOf(start)) return [cell];
    return [choose(createGame({ position: gridOf(board), winLength })).cell];
  });
}

describe('a run of fours and open threes', () => {
  it('is there whenever hard claims one too long for a plain search', async () => {
    const claims = await generate(8, (games) => {
      const game = games.find(
        (game) => game.turn === games[0].turn && !threatJudge(game, game.turn).winsWithin(2),
      );
      return game && choose(game).wins ? [game] : [];
    });
    for (const game of claims)
      expect(winsOn(game, choose(game).cell), gridOf(game.board)).to.be.true;
  });

  it('is never passed up', async () => {
    const chances = await generate(10, (games) =>
      games
        .filter((game) => {
          const judge = threatJudge(game, game.turn);
          return !judge.winsWithin(2) && judge.winsWithin(3);
        })
        .slice(0, 1),
    );
    for (const game of chances) {
      const { cell, wins } = choose(game);
      expect(wins && winsOn(game, cell), gridOf(game.board)).to.be.true;
    }
  });

  it('is never walked into, while some move holds', async () => {
    const dangers = await generate(8, (games) =>
      games
        .filter((game) => {
          const judge = threatJudge(game, otherSide(game));
          if (judge.winsWithin(1) || !judge.winsWithin(2)) return false;
          return freeCells(game).some((cell) => !judge.losesWithin(3, cell));
        })
        .slice(0, 1),
    );
    for (const game of dangers) {
      const judge = threatJudge(game, otherSide(game));
      expect(judge.losesWithin(3, choose(game).cell), gridOf(game.board)).to.be.false;
    }
  });

  for (const [name, rows, good] of CASES) {
    it(`is seen ${name}, however the board is turned`, async () => {
      for (const [seed, turn] of TURNS.entries()) {
        const signs = [...rows.replaceAll('/', '')];
        const game = createGame({ position: signs.map((_, cell) => signs[turn(cell)]).join('') });
        expect(turn(await chooseMove(game, { difficulty: 'hard', seed }))).to.be.oneOf(good);
      }
    });
  }
});
