import { expect } from '@open-wc/testing';
import '../../../src/locales/ar.ts';
import { cells, click, mount, mountPair, part, statusOf, until } from '../../support/element.js';

async function reviewing(attributes, moves, step) {
  const element = await mountPair(`controls="all" ${attributes}`);
  element.load({ moves });
  await element.review(step);
  await element.updateComplete;
  return element;
}

const directionOf = (node) => getComputedStyle(node).direction;
const sentenceOf = (element) => part(element, 'status').querySelector('span');

describe('a sentence’s direction', () => {
  const LOST = [1, 4, 7, 0, 8, 6, 2, 3];

  it('is its language’s, whatever mark or name it starts with', async () => {
    const arabic = await reviewing('lang="ar"', LOST, 5);
    expect([statusOf(arabic)[0], directionOf(sentenceOf(arabic))]).to.eql(['X', 'rtl']);
    const english = await reviewing('dir="rtl" x-name="علي"', LOST, 5);
    expect([statusOf(english)[0], directionOf(sentenceOf(english))]).to.eql(['ع', 'ltr']);
  });

  it('follows a page’s own words, one message at a time', async () => {
    const element = await mount('size="4"');
    element.messages = { yourTurn: '{mark} תורך' };
    await element.updateComplete;
    expect([sentenceOf(element), part(element, 'caption')].map(directionOf)).to.eql(['rtl', 'ltr']);
  });
});

describe('Why', () => {
  it('numbers misère’s losing line in the colour of its side', async () => {
    const element = await reviewing('variant="misere"', [4, 7, 1, 0, 2, 5, 3, 8, 6]);
    await click(part(element, 'why'));
    await until(() => part(element, 'win-line'));
    const [second, last] = ['2', '4']
      .map((count) => cells(element).find(({ dataset }) => dataset.badge === count))
      .map((cell) => [
        cell.part.contains('winning'),
        getComputedStyle(cell, '::after').backgroundColor,
      ]);
    expect(last).to.eql([true, second[1]]);
    expect(second[0]).to.equal(false);
  });

  it('draws a large board’s line wider than its numbers, and no row’s number on a mark', async () => {
    const element = await reviewing('size="15"', [105, 0, 106, 1, 107, 30, 108, 45, 109], 8);
    const hidden = [...element.shadowRoot.querySelectorAll('.numbers.down span')]
      .filter((number) => getComputedStyle(number).visibility === 'hidden')
      .map(({ textContent }) => +textContent);
    expect(hidden).to.eql([1, 3, 4, 8]);
    await click(part(element, 'why'));
    await until(() => part(element, 'win-line'));
    expect(parseFloat(getComputedStyle(part(element, 'win-line')).strokeWidth)).to.be.above(1);
  });
});
