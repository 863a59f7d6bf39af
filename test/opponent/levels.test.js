import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createActor, waitFor } from 'xstate';
import { chooseMove, createGame, gameMachine, play } from '../../src/entries/core.ts';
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

describe('strength', () => {
  const TENTHS = Array.from({ length: 11 }, (_, tenth) => tenth / 10);
  const replies = (game, options, count = 20) =>
    Promise.all(Array.from({ length: count }, (_, seed) => chooseMove(game, { ...options, seed })));
  const corner = createGame({ position: 'X../.../...' });

  async function duel(strengths, seed, options) {
    let game = createGame(options);
    while (game.turn) {
      game = play(game, await chooseMove(game, { strength: strengths[game.turn], seed }));
    }
    return game;
  }

  it('is hard at 1, whatever the difficulty', async () => {
    for (const game of [corner, createGame({ variant: 'misere' }), createGame({ size: 15 })]) {
      const hard = await replies(game, { difficulty: 'hard' });
      expect(await replies(game, { strength: 1, difficulty: 'easy' })).to.eql(hard);
    }
  });

  it('overrides the difficulty at 0 too, but not when it is unset', async () => {
    const cells = async (strength) => [
      ...new Set(await replies(corner, { strength, difficulty: 'hard' })),
    ];
    expect(await cells(0)).to.have.members([1, 3, 4]);
    expect(await cells(null)).to.eql([4]);
    expect(await cells(undefined)).to.eql([4]);
  });

  it('refuses anything but a number from 0 to 1', async () => {
    for (const strength of [-0.1, 1.01, 50, NaN, Infinity, '0.5', '', true, [], {}, 1n, Symbol()]) {
      const error = await errorOf(() => chooseMove(corner, { strength }));
      expect(error.code).to.equal('invalid-option');
      expect(error.message).to.include('strength is a number from 0 to 1');
    }
  });

  // Each game has one good move, which takes a block or a plan to find.
  for (const [name, game, good, middle] of [
    ['blocks', createGame({ position: 'XX./.O./...' }), 2, 0.2],
    ['answers a corner', corner, 4, 0.5],
    ['opens misere in the centre', createGame({ variant: 'misere' }), 4, 0.7],
    ['blocks in vanishing', [0, 4, 1].reduce(play, createGame({ variant: 'vanishing' })), 2, 0.2],
  ]) {
    it(`${name} more often as it grows`, async () => {
      const counts = [];
      for (const strength of [0, middle, 1]) {
        const cells = await replies(game, { strength }, 100);
        counts.push(cells.filter((cell) => cell === good).length);
      }
      expect(counts[1]).to.be.within(counts[0] + 10, 95);
      expect(counts[2]).to.equal(100);
    });
  }

  it('beats an opener three tenths lower on 15×15', async () => {
    for (const strength of [0.3, 0.5, 0.7]) {
      let wins = 0;
      for (let seed = 0; seed < 10; seed++) {
        const { winner } = await duel({ X: strength - 0.3, O: strength }, seed, { size: 15 });
        if (winner === 'O') wins++;
      }
      expect(wins, `at ${strength}`).to.be.above(6);
    }
  });

  it('stays near the action at every tenth, and repeats with a seed', async () => {
    const game = [32, 33, 48].reduce(play, createGame({ size: 15 }));
    for (const strength of TENTHS.slice(0, -2)) {
      const cells = await replies(game, { strength }, 5);
      expect(cells.filter((cell) => cell % 15 > 6 || cell >= 7 * 15)).to.eql([]);
      expect(await replies(game, { strength }, 5)).to.eql(cells);
    }
  });

  it('plays a legal game to its end on any board', async () => {
    const boards = fc
      .integer({ min: 3, max: 8 })
      .chain((size) =>
        fc.record({ size: fc.constant(size), winLength: fc.integer({ min: 3, max: size }) }),
      );
    const strengths = fc.nat(80).map((percent) => percent / 100);
    const ends = async (options, X, O, seed) => {
      expect((await duel({ X, O }, seed, options)).turn).to.equal(null);
    };
    await fc.assert(fc.asyncProperty(boards, strengths, strengths, fc.nat(), ends), {
      seed: 1,
      numRuns: 25,
    });
  });

  it('is a field of the machine’s computer', async () => {
    for (const [seed, cell] of (await replies(corner, { strength: 0 }, 5)).entries()) {
      const computer = { difficulty: 'hard', strength: 0, seed };
      const actor = createActor(gameMachine, {
        input: { rules: { computerMark: 'O' }, computer },
      }).start();
      actor.send({ type: 'PLAY', cell: 0 });
      const { context } = await waitFor(actor, ({ context }) => context.game.moves.length === 2);
      expect(context.game.moves).to.eql([0, cell]);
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
