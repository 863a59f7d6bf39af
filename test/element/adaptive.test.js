import { expect } from '@open-wc/testing';
import { chooseMove, createGame, play } from '../../src/entries/core.ts';
import { click, field, mount, part, until } from '../support/element.js';

const OPENING = [40, 41, 31];
const SEEDS = [1, 2, 3, 4];

describe('an adaptive computer', () => {
  for (const [attributes, score, strength] of [
    ['adaptive', { X: 0, O: 0, ties: 0 }, 0.57],
    ['adaptive difficulty="easy"', { X: 4, O: 1, ties: 0 }, 0.54],
    ['adaptive strength="0.5"', { X: 0, O: 2, ties: 4 }, 0.1],
    ['adaptive strength="0.5"', { X: 0, O: 9, ties: 0 }, 0],
    ['adaptive strength="0.5" human-mark="O" first-player="O"', { X: 0, O: 9, ties: 0 }, 1],
    ['adaptive="false" strength="0.5"', { X: 0, O: 9, ties: 0 }, 0.5],
  ]) {
    it(`plays at ${strength} with ${attributes} at ${Object.values(score)}`, async () => {
      const element = await mount(`size="9" reply-delay="0" ${attributes}`);
      const game = OPENING.reduce(play, createGame({ size: 9, firstPlayer: element.humanMark }));
      for (const seed of SEEDS) {
        element.seed = seed;
        element.load({ moves: OPENING, score });
        await until(() => element.game.moves.length > OPENING.length);
        expect(element.game.moves.at(-1)).to.equal(await chooseMove(game, { strength, seed }));
      }
    });
  }

  it('hides the difficulty, and adds nothing to a save', async () => {
    const [element, plain] = [await mount('adaptive controls="all"'), await mount()];
    await click(part(element, 'settings'));
    expect([element.adaptive, plain.adaptive]).to.eql([true, false]);
    expect([!!field(element, 'difficulty'), element.save()]).to.eql([false, plain.save()]);
  });
});
