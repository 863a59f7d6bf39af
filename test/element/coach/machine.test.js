import { aTimeout, expect } from '@open-wc/testing';
import { createActor } from 'xstate';
import { createGame, play } from '../../../src/entries/core.ts';
import { coachMachine } from '../../../src/element/coach/coach.machine.ts';
import { playOut } from '../../support/games.js';

/** A running search looks at the clock all the time; one that is aborted, once more at most. */
async function clockReads() {
  let reads = 0;
  performance.now = () => (reads++, Performance.prototype.now.call(performance));
  await aTimeout(20);
  delete performance.now;
  return reads;
}

describe('the coach', () => {
  for (const [type, gameOf, ending] of [
    ['HINT', () => [112, 113, 97].reduce(play, createGame({ size: 15 })), 'DISMISS'],
    ['REVIEW', () => playOut({ X: 'easy', O: 'easy' }, 1, { size: 15, winLength: 9 }), 'DISMISS'],
    ['REVIEW', () => playOut({ X: 'easy', O: 'easy' }, 1, { size: 15, winLength: 9 }), 'PAUSE'],
  ]) {
    it(`stops working on a ${type} at ${ending}`, async () => {
      const coach = createActor(coachMachine).start();
      coach.send({ type, game: await gameOf(), seed: 1, side: null });
      await aTimeout(0);
      expect(coach.getSnapshot().value).not.to.equal('idle');
      coach.send({ type: ending });
      expect(coach.getSnapshot().value).to.equal('idle');
      expect(await clockReads()).to.be.at.most(1);
    });
  }
});
