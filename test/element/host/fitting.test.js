import { expect, fixture } from '@open-wc/testing';
import { cells, click, mount, mountPair, part, playAll, X_WINS } from '../../support/element.js';
import { LANGUAGES, messagesOf } from '../../support/languages.js';

const rectOf = (node) => node.getBoundingClientRect();

function expectInside(element) {
  const host = rectOf(element);
  for (const node of element.shadowRoot.querySelectorAll('.game > :not(.unseen), [part~=cell]')) {
    const { left, top, right, bottom } = rectOf(node);
    const overflow = Math.max(
      host.left - left,
      host.top - top,
      right - host.right,
      bottom - host.bottom,
    );
    expect(overflow, node.className).to.be.below(0.5);
  }
  const { width, height } = rectOf(part(element, 'board'));
  expect(height).to.be.closeTo(width, 0.5);
}

const cutNames = (element) =>
  [...element.shadowRoot.querySelectorAll('bdi')]
    .filter((name) => {
      const range = new Range();
      range.selectNodeContents(name);
      return range.getBoundingClientRect().width > rectOf(name).width + 0.1;
    })
    .map(({ textContent }) => textContent);

describe('the size', () => {
  it('follows the element’s font, not the root’s', async () => {
    document.documentElement.style.fontSize = '62.5%';
    const widths = [];
    for (const size of [16, 20])
      widths.push(part(await mount(`style="font-size: ${size}px"`), 'board').offsetWidth);
    document.documentElement.style.fontSize = '';
    expect(widths).to.eql([320, 400]);
  });

  for (const size of [3, 15]) {
    for (const style of [
      'width: 200px',
      'height: 300px',
      'max-height: 300px',
      'display: block; max-height: 300px',
      'display: inline-block; height: 300px',
      'height: 900px',
      'width: 700px; height: 400px; padding: 20px; box-sizing: border-box',
    ]) {
      it(`keeps a board of size ${size} whole inside ${style}`, async () => {
        const element = await mount(`size="${size}" controls="all" style="${style}"`);
        expectInside(element);
        await Object.assign(element, { labels: { 0: 'A' } }).updateComplete;
        expectInside(element);
        expect(part(element, 'board').offsetWidth).to.be.above(90);
      });
    }
  }

  it('shares a set height with the panel', async () => {
    const element = await mount('controls="all" style="height: 480px"');
    await click(part(element, 'settings'));
    expectInside(element);
    expect(part(element, 'panel').offsetHeight).to.be.above(180);
  });

  it('takes a share of a parent’s height', async () => {
    const page = await fixture(
      '<div style="height: 300px"><tic-tac-toe style="max-height: 100%"></tic-tac-toe></div>',
    );
    await page.firstChild.updateComplete;
    expectInside(page.firstChild);
    expect(page.firstChild.offsetHeight).to.equal(300);
  });

  it('keeps square cells when the page narrows the board’s part', async () => {
    const page = await fixture(
      '<div><style>.narrow::part(board) { width: 150px }</style><tic-tac-toe class="narrow"></tic-tac-toe></div>',
    );
    await page.lastChild.updateComplete;
    const { offsetWidth, offsetHeight } = cells(page.lastChild)[8].parentNode;
    expect([offsetWidth, offsetHeight]).to.eql([50, 50]);
  });

  it('makes a thumbnail with marks that fill their cells', async () => {
    const element = await mount('controls="none" position="X../.../..." style="width: 48px"');
    expectInside(element);
    expect([element.offsetHeight, cells(element)[0].parentNode.offsetWidth]).to.eql([48, 16]);
    expect(rectOf(part(element, 'mark')).width).to.be.at.least(14);
  });
});

describe('a board with room for its names', () => {
  for (const language of LANGUAGES) {
    it(`cuts no name in ${language}, with the computer on either side`, async () => {
      await messagesOf(language);
      for (const style of ['', 'font-size: 20px', 'font-size: 20px; width: 304px']) {
        for (const mark of 'XO') {
          const element = await mount(
            `lang="${language}" human-mark="${mark}" reply-delay="100000" style="${style}"`,
          );
          element.play(0);
          await element.updateComplete;
          expect(cutNames(element), style).to.eql([]);
        }
      }
    });
  }

  for (const language of LANGUAGES) {
    it(`cuts no name in ${language} at 320 px with 200% text: in play, in a result and in a review`, async () => {
      await messagesOf(language);
      const element = await mount(
        `lang="${language}" controls="all" reply-delay="100000" style="font-size: 32px; width: 304px"`,
      );
      for (const reach of [
        () => element.play(0),
        () => element.load({ moves: [0, 4, 1, 2, 8, 6] }),
        () => element.review(),
        () => part(element, 'try').click(),
      ]) {
        await reach();
        await element.updateComplete;
        expectInside(element);
        expect([cutNames(element), element.scrollWidth]).to.eql([[], 304]);
        const names = [...element.shadowRoot.querySelectorAll('dt')].map(rectOf);
        for (const [one, other] of names.slice(1).map((name, index) => [name, names[index]])) {
          const apart = Math.max(
            one.left - other.right,
            other.left - one.right,
            one.top - other.bottom,
          );
          expect(apart).to.be.above(15);
        }
      }
    });
  }

  it('such as a full name, in the status or the score', async () => {
    const element = await mountPair('x-name="Alexander Smith" o-name="Bo" style="width: 304px"');
    expect(cutNames(element)).to.eql([]);
    await playAll(element, X_WINS);
    expect(cutNames(element)).to.eql([]);
    element.oName = 'Bo'.repeat(40);
    await element.updateComplete;
    expect(cutNames(element)).to.contain(element.oName);
  });
});

describe('the grid lines', () => {
  function luminance(...layers) {
    const canvas = new OffscreenCanvas(1, 1).getContext('2d');
    for (const colour of layers) Object.assign(canvas, { fillStyle: colour }).fillRect(0, 0, 1, 1);
    const linear = (value) => ((value / 255 + 0.055) / 1.055) ** 2.4;
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map(linear);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  }

  for (const [text, page] of [
    ['#212529', '#fff'],
    ['#333', '#f5f5f5'],
    ['#374151', '#fff'],
    ['#666', '#fff'],
    ['#9ca3af', '#111827'],
  ]) {
    it(`have a contrast of 3:1 under ${text} on ${page}`, async () => {
      const element = await mount(`style="color: ${text}"`);
      const { stroke } = getComputedStyle(element.shadowRoot.querySelector('.rules'));
      const ratio = luminance(page, stroke.replace(/currentcolor/i, text)) / luminance(page);
      expect(Math.max(ratio, 1 / ratio)).to.be.at.least(3);
    });
  }
});
