import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { analyse, chooseMove, createGame, play } from '../../src/entries/core.ts';
import { findHint } from '../../src/opponent/hint.ts';
import { allPositions, errorOf, freeCells, longGame, playOut } from '../support/games.js';
import { bestCells, solveGame } from '../support/solver.js';

const cellsThat = (game, outcome, plies) =>
  solveGame(game)
    .filter((move) => move.outcome === outcome && move.plies <= plies)
    .map(({ cell }) => cell);

// This comes first, while vanishing is still unsolved.
it('stops solving on abort, and later callers finish the work', async () => {
  const game = play(createGame({ variant: 'vanishing' }), 1);
  const controller = new AbortController();
  const stopped = chooseMove(game, { difficulty: 'hard', signal: controller.signal });
  setTimeout(() => controller.abort('enough'));
  expect(await errorOf(() => stopped)).to.equal('enough');
  const waiting = chooseMove(game, { difficulty: 'hard' });
  await new Promise((resolve) => setTimeout(resolve));
  expect(analyse(game)).to.eql(solveGame(game));
  expect(await waiting).to.be.oneOf(bestCells(game));
});

it('knows the openings', () => {
  const openings = (variant) => analyse(createGame({ variant }));
  expect(openings('vanishing').map(({ outcome, plies }) => outcome + plies)).to.eql(
    [0, 1, 2, 3, 4, 5, 6, 7, 8].map((cell) => (cell % 2 ? 'win13' : 'tie60')),
  );
  expect(openings('misere').filter(({ outcome }) => outcome !== 'loss')).to.eql([
    { cell: 4, outcome: 'tie', plies: 9 },
  ]);
});

it('counts a forced result in vanishing only if it fits in the moves left', async () => {
  const picks = fc.array(fc.nat(), { minLength: 44, maxLength: 59, size: 'max' });
  let cutShort = 0;
  for (const [seed, numbers] of fc.sample(picks, { seed: 1, numRuns: 400 }).entries()) {
    const game = longGame({ variant: 'vanishing', firstPlayer: seed % 2 ? 'X' : 'O' }, numbers);
    const analysis = analyse(game);
    expect(analysis).to.eql(solveGame(game));
    expect(await chooseMove(game, { difficulty: 'hard', seed })).to.be.oneOf(bestCells(game));
    const withTime = solveGame({ ...game, moves: game.moves.slice(-6) });
    if (withTime.some(({ outcome }, n) => outcome !== analysis[n].outcome)) cutShort++;
  }
  expect(cutShort).to.be.above(20);
});

for (const variant of ['vanishing', 'misere']) {
  describe(variant, () => {
    let unfinished, sample;
    before(() => {
      unfinished = allPositions(variant).filter((game) => game.turn);
      sample = unfinished.filter((_, n) => variant === 'misere' || n % 11 === 0);
    });

    it('analyse is exact, and hard makes a best move, in every position', async () => {
      const wrong = [];
      for (const [seed, game] of unfinished.entries()) {
        const cell = await chooseMove(game, { difficulty: 'hard', seed });
        const isExact = JSON.stringify(analyse(game)) === JSON.stringify(solveGame(game));
        if (!isExact || !bestCells(game).includes(cell)) wrong.push(game.moves);
      }
      expect(unfinished.length).to.be.at.least(4520);
      expect(wrong.slice(0, 5)).to.eql([]);
    });

    it('medium takes a win, and avoids a loss at once when it can', async () => {
      for (const [seed, game] of sample.entries()) {
        const blunders = cellsThat(game, 'loss', 2);
        const safe = freeCells(game).filter((cell) => !blunders.includes(cell));
        const due = [cellsThat(game, 'win', 1), safe].find((cells) => cells.length);
        if (due) expect(await chooseMove(game, { difficulty: 'medium', seed })).to.be.oneOf(due);
      }
    });

    it('has levels that are clearly apart', async () => {
      const leadOf = async (first, second) => {
        let lead = 0;
        for (let seed = 0; seed < 100; seed++) {
          const [ours, theirs] = seed % 2 ? 'XO' : 'OX';
          const { winner } = await playOut({ [ours]: first, [theirs]: second }, seed, { variant });
          if (winner) lead += winner === ours ? 1 : -1;
        }
        return lead;
      };
      expect(await leadOf('medium', 'easy')).to.be.above(20);
      expect(await leadOf('hard', 'medium')).to.be.above(20);
    });

    it('gives hints that are true', async () => {
      const reasons = new Set();
      for (const [seed, game] of sample.entries()) {
        const { cell, reason, finding } = await findHint(game, { seed });
        const wins = cellsThat(game, 'win', 1).includes(cell);
        const blocks = freeCells(game)
          .map((other) => play(game, other))
          .some((next) => next.turn && cellsThat(next, 'win', 1).includes(cell));
        expect(reason).to.equal(wins ? 'win' : blocks ? 'block' : 'best');
        expect(finding === 'lost').to.equal(
          solveGame(game).every(({ outcome }) => outcome === 'loss'),
        );
        reasons.add(reason);
      }
      expect([...reasons]).to.have.members(
        variant === 'misere' ? ['best'] : ['win', 'block', 'best'],
      );
    });

    it('rejects a finished game', async () => {
      const finished = [0, 3, 1, 4, 2].reduce(play, createGame({ variant }));
      expect((await errorOf(() => chooseMove(finished))).code).to.equal('game-over');
      expect(analyse(finished)).to.eql([]);
    });
  });
}
