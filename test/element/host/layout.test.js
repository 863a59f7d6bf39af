import { expect } from '@open-wc/testing';
import { mount, part, textOf, until } from '../../support/element.js';

const boardTop = (element) =>
  part(element, 'board').getBoundingClientRect().top - element.getBoundingClientRect().top;

describe('the layout', () => {
  it('keeps the board still when the status takes a second line', async () => {
    const element = await mount('reply-delay="100000"');
    element.messages = { thinking: 'The computer is thinking very hard indeed, as ever' };
    const before = boardTop(element);
    element.play(4);
    await element.updateComplete;
    expect(part(element, 'status').querySelector('span').offsetHeight).to.be.above(36);
    expect(boardTop(element)).to.be.closeTo(before, 0.1);
  });

  it('keeps the board still when a win takes a second line', async () => {
    const element = await mount('mode="two-player" position="XX./OO./..."');
    element.messages = { wins: 'Three cheers for {name}, the winner!' };
    const before = boardTop(element);
    element.play(2);
    await element.updateComplete;
    expect(part(element, 'status').querySelector('span').offsetHeight).to.be.above(36);
    expect(boardTop(element)).to.be.closeTo(before, 0.1);
  });

  it('keeps the page still under a hint with no controls', async () => {
    const element = await mount('controls="none"');
    await element.hint();
    await element.updateComplete;
    expect(element.offsetHeight).to.equal(320);
    expect(textOf(part(element, 'caption'))).to.contain('is a strong move.');
  });

  for (const controls of ['all', 'hint', 'none']) {
    it(`keeps the board still through a hint and a failure, with controls="${controls}"`, async () => {
      const element = await mount(`controls="${controls}"`);
      const shown = () =>
        [...element.shadowRoot.querySelectorAll('[part=status], .caption')].map(textOf);
      element.opponent = () => Promise.reject(new Error('Offline'));
      const before = boardTop(element);
      await element.hint();
      await element.updateComplete;
      expect(boardTop(element)).to.equal(before);
      expect(shown().join()).to.contain('is a strong move.');
      element.play(4);
      await until(() => part(element, 'retry'));
      expect([boardTop(element), shown()]).to.eql([before, ['Computer could not move']]);
    });
  }
});
