import { expect } from '@open-wc/testing';
import { chooseMove, createGame, play } from '../../src/core.ts';
import { allPositions, errorOf, playOut } from '../support/games.js';
import { solve } from '../support/solver.js';

async function record(first, second, games, options) {
  const tally = { wins: 0, losses: 0 };
  for (let seed = 0; seed < games; seed++) {
    const [ours, theirs] = seed % 2 ? 'XO' : 'OX';
    const { winner } = await playOut({ [ours]: first, [theirs]: second }, seed, options);
    if (winner) tally[winner === ours ? 'wins' : 'losses']++;
  }
  return tally;
}

describe('the levels', () => {
  it('are clearly apart on 3×3', async () => {
    const overEasy = await record('hard', 'easy', 200);
    const overMedium = await record('hard', 'medium', 200);
    const between = await record('medium', 'easy', 200);
    expect(overEasy.losses + overMedium.losses).to.equal(0);
    expect(overEasy.wins).to.be.above(140);
    expect(overMedium.wins).to.be.within(20, 100);
    expect(between.wins).to.be.above(120);
    expect(between.losses).to.be.below(20);
  });

  it('are clearly apart on 15×15', async () => {
    expect(await record('medium', 'easy', 10, { size: 15 })).to.eql({ wins: 10, losses: 0 });
    expect(await record('hard', 'medium', 2, { size: 15 })).to.eql({ wins: 2, losses: 0 });
  });

  it('medium always wins when it can, and else blocks', async () => {
    for (const [seed, game] of allPositions().entries()) {
      if (!game.turn) continue;
      const winsOf = (mark) =>
        solve([...game.board], mark)
          .filter(({ outcome, plies }) => outcome === 'win' && plies === 1)
          .map(({ cell }) => cell);
      const due = [winsOf(game.turn), winsOf(game.turn === 'X' ? 'O' : 'X')].find((c) => c.length);
      if (due) expect(await chooseMove(game, { difficulty: 'medium', seed })).to.be.oneOf(due);
    }
  });

  it('easy plays near the action', async () => {
    const game = play(createGame({ size: 15 }), 16);
    for (let seed = 0; seed < 30; seed++) {
      const cell = await chooseMove(game, { difficulty: 'easy', seed });
      expect(cell).to.be.oneOf([0, 1, 2, 15, 17, 30, 31, 32]);
    }
  });

  it('hard wins 4×4 with three in a row when it opens', async () => {
    for (const [seed, O] of ['easy', 'medium', 'hard', 'hard'].entries()) {
      const { winner } = await playOut({ X: 'hard', O }, seed, { size: 4, winLength: 3 });
      expect(winner).to.equal('X');
    }
  });

  it('all finish a legal game on odd shapes', async () => {
    for (const [size, winLength] of [
      [15, 3],
      [15, 15],
      [6, 6],
      [9, 7],
    ]) {
      const game = await playOut({ X: 'easy', O: 'medium' }, size, { size, winLength });
      const late = game.moves.slice(0, -2).reduce(play, createGame({ size, winLength }));
      expect(late.board[await chooseMove(late, { difficulty: 'hard', seed: 1 })]).to.equal(null);
    }
  });
});

describe('chooseMove', () => {
  const opened = [112, 113, 97].reduce(play, createGame({ size: 15 }));

  for (const difficulty of ['easy', 'medium', 'hard']) {
    it(`repeats with a seed on ${difficulty}, and varies without one`, async () => {
      const seeded = () => chooseMove(opened, { difficulty, seed: 7 });
      expect(await seeded()).to.equal(await seeded());
      const unseeded = () => chooseMove(createGame({ size: 15 }), { difficulty });
      expect(new Set(await Promise.all(Array.from({ length: 40 }, unseeded))).size).to.be.above(1);
    });
  }

  it('lets timers run, and rejects with the reason of an abort', async () => {
    for (const abortWhen of [(abort) => abort(), setTimeout]) {
      const controller = new AbortController();
      const move = chooseMove(opened, { difficulty: 'hard', signal: controller.signal });
      abortWhen(() => controller.abort('enough'));
      expect(await errorOf(() => move)).to.equal('enough');
    }
  });

  it('rejects a finished game and an unknown level', async () => {
    const finished = createGame({ position: 'XXX/.../...' });
    expect((await errorOf(() => chooseMove(finished))).code).to.equal('game-over');
    const error = await errorOf(() => chooseMove(opened, { difficulty: 'godlike' }));
    expect(error.code).to.equal('invalid-option');
  });
});
