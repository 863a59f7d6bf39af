import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { analyse, chooseMove, createGame, play } from '../../src/entries/core.ts';
import { findHint } from '../../src/opponent/hint.ts';
import { allPositions, errorOf, freeCells } from '../support/games.js';
import { bestMoves, solve } from '../support/solver.js';

const unfinished = allPositions().filter((game) => game.turn);

describe('analyse', () => {
  it('is exact for all 16,167 moves of 3×3', () => {
    const moves = unfinished.flatMap((game) => analyse(game));
    expect(moves).to.have.length(16_167);
    const expected = unfinished.flatMap((game) => solve([...game.board], game.turn));
    expect(moves.filter((move, n) => JSON.stringify(move) !== JSON.stringify(expected[n]))).to.eql(
      [],
    );
  });

  it('is exact in the endings of larger boards', () => {
    const endings = fc.constantFrom([4, 3], [4, 4], [5, 4]).chain(([size, winLength]) => {
      const all = [...Array(size ** 2).keys()];
      return fc.shuffledSubarray(all, { minLength: all.length }).map((order) =>
        order.reduce((game, cell) => {
          const next = play(game, cell);
          return next.turn && freeCells(next).length >= 8 ? next : game;
        }, createGame({ size, winLength })),
      );
    });
    const isExact = (game) => {
      fc.pre(freeCells(game).length <= 9);
      expect(analyse(game)).to.eql(solve([...game.board], game.turn, game.winLength));
    };
    fc.assert(fc.property(endings, isExact), { seed: 1, numRuns: 60 });
  });

  it('takes 12 free cells but not 13, and finds no moves in a finished game', async () => {
    expect(analyse(createGame({ position: 'XO../OX../..../....' }))).to.have.length(12);
    const error = await errorOf(() => analyse(createGame({ position: 'XO../O.../..../....' })));
    expect(error.code).to.equal('too-many-cells');
    expect(analyse(createGame({ position: 'XXX/.../...' }))).to.eql([]);
  });
});

describe('hard on 3×3', () => {
  it('makes a best move in all 4,520 unfinished positions', async () => {
    expect(unfinished).to.have.length(4520);
    for (const [seed, game] of unfinished.entries()) {
      const best = bestMoves([...game.board], game.turn).map(({ cell }) => cell);
      expect(await chooseMove(game, { difficulty: 'hard', seed }), `${game.board}`).to.be.oneOf(
        best,
      );
    }
  });

  it('varies among equally good moves', async () => {
    const replies = async (game) => {
      const seeds = [...Array(80).keys()];
      const moves = seeds.map((seed) => chooseMove(game, { difficulty: 'hard', seed }));
      return [...new Set(await Promise.all(moves))].sort();
    };
    expect(await replies(createGame())).to.eql([0, 1, 2, 3, 4, 5, 6, 7, 8]);
    expect(await replies(play(createGame(), 4))).to.eql([0, 2, 6, 8]);
  });
});

describe('a hint', () => {
  it('knows every lost position of 3×3, and promises no win there', async () => {
    for (const [seed, game] of unfinished.entries()) {
      const { reason, finding } = await findHint(game, { seed });
      const isLost = finding === 'lost';
      expect(isLost).to.equal(bestMoves([...game.board], game.turn)[0].outcome === 'loss');
      if (isLost) expect(reason).to.be.oneOf(['block', 'best']);
    }
  });

  for (const [position, reason, cells] of [
    ['XX./OO./...', 'win', [2]],
    ['X../OO./X..', 'block', [5]],
    ['XO./.X./..O', 'fork', [3, 6]],
    ['X../.../...', 'best', [4]],
  ]) {
    it(`says "${reason}" for ${position}`, async () => {
      const hint = await findHint(createGame({ position }), { seed: 1 });
      expect(hint.reason).to.equal(reason);
      expect(hint.cell).to.be.oneOf(cells);
    });
  }
});
