import { expect } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { announced, click, mountPair, part, statusOf, textOf } from '../../support/element.js';

const atStake = ({ game, score }) => [game.moves.length, score.X];

async function mountWith(count, controls = 'all') {
  const element = await mountPair(`size="9" controls="${controls}"`);
  element.load({ moves: [...Array(count).keys()], score: { X: 1, O: 0, ties: 0 } });
  await element.updateComplete;
  return element;
}

for (const [name, controls, question, cleared] of [
  ['restart', 'restart', 'Clear this game?', [0, 1]],
  ['restart', 'all', 'Clear this game?', [0, 1]],
  ['reset', 'all', 'Set the score to zero?', [11, 0]],
]) {
  describe(`the ${name} button of controls="${controls}", with something to lose`, () => {
    let element;
    beforeEach(async () => {
      element = await mountWith(11, controls);
      if (name === 'reset') await click(part(element, 'settings'));
    });

    it('asks, and acts when the answer is pressed', async () => {
      await click(part(element, name));
      expect([atStake(element), announced(element)]).to.eql([[11, 1], question]);
      expect(textOf(part(element, name))).to.match(/^Sure\? Re/);
      await click(part(element, name));
      expect(atStake(element)).to.eql(cleared);
    });

    it('loses nothing to any number of clicks on any part of it', async () => {
      part(element, name).scrollIntoView({ block: 'center' });
      const { left, right, top } = part(element, name).getBoundingClientRect();
      for (const position of [
        [left + 4, top + 4],
        [right - 4, top + 4],
        [(left + right) / 2, top + 1],
      ]) {
        for (let clicks = 0; clicks < 3; clicks++)
          await sendMouse({ type: 'click', position: position.map(Math.round) });
      }
      expect(atStake(element)).to.eql([11, 1]);
    });

    it('loses nothing to a held Enter, and takes Tab and Enter as the answer', async () => {
      part(element, name).focus();
      for (let repeats = 0; repeats < 5; repeats++) await sendKeys({ down: 'Enter' });
      await sendKeys({ up: 'Enter' });
      expect(atStake(element)).to.eql([11, 1]);
      for (const press of ['Tab', 'Enter']) await sendKeys({ press });
      expect(atStake(element)).to.eql(cleared);
    });

    it('drops its question at Escape, and at a move', async () => {
      part(element, name).focus();
      for (const press of ['Enter', 'Tab', 'Escape']) await sendKeys({ press });
      expect(element.shadowRoot.activeElement === part(element, name)).to.equal(true);
      await sendKeys({ press: 'Enter' });
      expect(!!part(element, 'cancel')).to.equal(true);
      element.play(20);
      await element.updateComplete;
      expect(!!part(element, 'cancel')).to.equal(false);
    });
  });
}

describe('asking first', () => {
  it('is left out for a short game, and for a script', async () => {
    const [short, long] = [await mountWith(10), await mountWith(11)];
    await click(part(short, 'restart'));
    long.restart();
    expect([short.game.moves, long.game.moves]).to.eql([[], []]);
  });

  it('ends when the panel that asked is closed', async () => {
    const element = await mountWith(11);
    for (const name of ['settings', 'reset', 'settings']) await click(part(element, name));
    expect(statusOf(element)).to.equal('O to play');
  });
});
