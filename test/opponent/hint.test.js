import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { analyse, createGame, play, reviewGame } from '../../src/entries/core.ts';
import { findHint } from '../../src/opponent/hint.ts';
import { winsByFours } from '../support/fours.js';
import { errorOf, longGame } from '../support/games.js';
import { drawn, LOST_GAMES, played, TWO_ATTACKS } from '../support/played.js';

/** How many replies to the move throw a win away. */
const slipsAfter = (game, cell) =>
  analyse(play(game, cell)).filter(({ outcome }) => outcome !== 'win').length;

describe('an exact hint', () => {
  for (const variant of ['classic', 'vanishing', 'misere']) {
    it(`says what is so in ${variant}, and gives a lost game its best chance`, async () => {
      const findings = new Set();
      const picks = fc.sample(fc.array(fc.nat(), { maxLength: 8 }), { seed: 1, numRuns: 400 });
      const positions = picks.map((numbers) => longGame({ variant }, numbers));
      for (const [seed, game] of positions.entries()) {
        const { cell, finding } = await findHint(game, { seed });
        const moves = analyse(game);
        const cellsThat = (test) => moves.filter(test).map((move) => move.cell);
        const wins = cellsThat(({ outcome }) => outcome === 'win');
        const holds = cellsThat(({ outcome }) => outcome !== 'loss');
        findings.add(finding);
        if (wins.length) expect([finding, wins.includes(cell)]).to.eql(['forced-win', true]);
        else if (holds.length) {
          expect(holds).to.include(cell);
          expect(finding).to.equal(
            holds.length === 1 && moves.length > 1 ? 'only-defence' : undefined,
          );
        } else {
          expect(finding).to.equal('lost');
          const lasting = cellsThat(({ plies }) => plies > 2);
          if (!lasting.length) continue;
          expect(lasting).to.include(cell);
          expect(slipsAfter(game, cell)).to.equal(
            Math.max(...lasting.map((move) => slipsAfter(game, move))),
          );
        }
      }
      expect([...findings]).to.have.members(['forced-win', 'only-defence', 'lost', undefined]);
    });
  }
});

describe('a hint in five in a row', () => {
  const hintIn = (...rows) => findHint(drawn(...rows), { seed: 1 });

  it('says when it starts a forced win', async () => {
    const hint = await hintIn('', '....X', '....X', '..XX', '', '', '', 'O.......O', 'O.......O');
    expect(hint).to.include({ reason: 'best', finding: 'forced-win' });
    expect(await hintIn('XXXX.', '', 'OOOO.')).to.eql({
      cell: 4,
      reason: 'win',
      finding: 'forced-win',
    });
  });

  it('calls a defence the only one when no other holds', async () => {
    const four = await hintIn('OOOO.', '', 'X...X', '', 'X.......X');
    expect(four).to.eql({ cell: 4, reason: 'block', finding: 'only-defence' });
    const three = await hintIn('..OOO', '', 'X...X', '', 'X');
    expect(three.cell).to.be.oneOf([1, 5]);
    expect(three).to.include({ finding: undefined, isDefence: true });
  });

  it('says that a game is lost only when that is proven', async () => {
    const twoThrees = await hintIn('..OOO', '', '..OOO', '', '', 'XXX', '', 'X...X...X');
    expect(twoThrees).to.include({ reason: 'best', finding: 'lost' });
    expect(await hintIn('.OOOO', '', 'X.X.X', '', 'X')).to.include({
      reason: 'block',
      finding: 'lost',
    });
    expect(await findHint(played([8], { size: 4, winLength: 3 }))).to.include({ finding: 'lost' });
    expect(await findHint(TWO_ATTACKS, { seed: 1 })).to.include({ finding: 'no-defence' });
  });

  it('claims nothing in a quiet position', async () => {
    expect(await findHint(createGame({ size: 15 }), { seed: 1 })).to.include({
      reason: 'best',
      finding: undefined,
    });
  });

  for (const { moves, lostBy } of LOST_GAMES) {
    it(`would have kept ${moves.slice(0, 4)}… going`, async () => {
      const game = played(moves.slice(0, lostBy - 1), { size: 15 });
      const { cell, finding } = await findHint(game, { seed: 1 });
      expect(finding).to.be.oneOf(['only-defence', undefined]);
      expect(winsByFours(play(game, cell))).to.be.false;
      const [review] = await reviewGame(play(createGame({ position: [...game.board] }), cell));
      expect(review.outcome).to.equal('unknown');
    });
  }

  it('stops on abort, also while it checks a forced move', async () => {
    const controller = new AbortController();
    const hint = findHint(drawn('OOOO.', '', 'X...X', '', 'X.......X'), {
      signal: controller.signal,
    });
    // By the second microtask, `hard` has made its move.
    queueMicrotask(() => queueMicrotask(() => controller.abort('enough')));
    expect(await errorOf(() => hint)).to.equal('enough');
  });
});
