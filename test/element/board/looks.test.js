import { expect, fixture } from '@open-wc/testing';
import {
  cells,
  click,
  mount,
  mountPair,
  part,
  playAll,
  statusOf,
  TIE,
  X_WINS,
} from '../../support/element.js';

const rectOf = (node) => node.getBoundingClientRect();
const centreOf = (node) => {
  const { x, y, width, height } = rectOf(node);
  return [x + width / 2, y + height / 2];
};

async function themed(css, attributes = '') {
  const page = await fixture(
    `<div><style>${css}</style><tic-tac-toe mode="two-player" ${attributes}></tic-tac-toe></div>`,
  );
  await page.lastChild.updateComplete;
  return page.lastChild;
}

describe('the gap', () => {
  for (const [css, gap] of [
    ['', 10],
    ['tic-tac-toe { --ttt-gap: 24px }', 24],
    ['tic-tac-toe { --ttt-gap: 1em }', 16],
    ['tic-tac-toe { --ttt-gap: 0 }', 0],
  ]) {
    it(`is ${gap} px both ways under "${css}", with the line centred`, async () => {
      const element = await themed(css);
      await playAll(element, X_WINS);
      for (const animation of element.shadowRoot.getAnimations()) animation.finish();
      const [first, right, , below] = cells(element).map(rectOf);
      // Firefox rounds a stroke's client rectangle to a sixtieth of a cell.
      const path = part(element, 'win-line');
      const { x, y, width, height } = path.getBBox();
      const centre = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(
        path.getScreenCTM(),
      );
      const line = [centre.x, centre.y];
      for (const [actual, expected] of [
        [right.left - first.right, gap],
        [below.top - first.bottom, gap],
        [first.width, first.height],
        ...centreOf(cells(element)[1]).map((middle, axis) => [line[axis], middle]),
      ])
        expect(actual).to.be.closeTo(expected, 0.6);
    });
  }

  it('leaves the cells square when a page sets gap on the board’s part', async () => {
    const element = await themed('tic-tac-toe::part(board) { gap: 12px }');
    const [board, last] = [part(element, 'board'), cells(element)[8]].map(rectOf);
    expect(last.width).to.be.closeTo(last.height, 0.5);
    expect(board.right - last.right).to.be.closeTo(board.bottom - last.bottom, 0.5);
  });

  it('takes a click for the nearest cell', async () => {
    const element = await themed('tic-tac-toe { --ttt-gap: 30px }');
    const { x, y } = rectOf(cells(element)[4]);
    await click({ scrollIntoView() {}, getBoundingClientRect: () => new DOMRect(x - 10, y, 2, 2) });
    expect(element.game.moves).to.eql([4]);
  });
});

describe('the end of a game', () => {
  it('is cheered only if someone here has won', async () => {
    const cheers = [];
    for (const [attributes, moves] of [
      ['', X_WINS],
      ['mode="two-player"', X_WINS],
      ['human-mark="O"', X_WINS],
      ['variant="misere"', X_WINS],
      ['', TIE],
    ]) {
      const element = await mount(attributes);
      element.load({ moves });
      await element.updateComplete;
      const names = element.shadowRoot.getAnimations().map(({ animationName }) => animationName);
      cheers.push(names.includes('confetti'));
    }
    expect(cheers).to.eql([true, true, false, false, false]);
  });
});

describe('a win', () => {
  it('is not cheered again after its review', async () => {
    const element = await mountPair('controls="all"');
    await playAll(element, X_WINS);
    await element.review();
    await element.updateComplete;
    await click(part(element, 'review'));
    const names = element.shadowRoot.getAnimations().map(({ animationName }) => animationName);
    expect([statusOf(element), names.includes('confetti')]).to.eql(['X wins!', false]);
  });
});

describe('two players', () => {
  it('each see a preview in their own colour and shape', async () => {
    const element = await themed('tic-tac-toe { --ttt-x-color: blue; --ttt-o-color: red }');
    for (const [colour, shape] of [
      ['rgb(0, 0, 255)', 'linear-gradient'],
      ['rgb(255, 0, 0)', 'radial-gradient'],
    ]) {
      const { cell } = await element.hint();
      await element.updateComplete;
      const preview = getComputedStyle(cells(element)[cell], '::before');
      expect(preview.backgroundColor).to.equal(colour);
      expect(preview.maskImage).to.contain(shape);
      element.play(cell);
    }
  });

  it('keep their colours in the status and the score', async () => {
    const element = await mountPair();
    const colours = (name) =>
      [...part(element, name).querySelectorAll('bdi')].map((node) => getComputedStyle(node).color);
    const [x, ties, o] = colours('score');
    const turns = colours('status');
    await playAll(element, [0]);
    expect([new Set([x, ties, o]).size, ...turns, ...colours('status')]).to.eql([3, x, o]);
  });
});
