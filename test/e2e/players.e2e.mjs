import assert from 'node:assert/strict';
import { it } from 'node:test';
import { cell, part, playToTheEnd, read, SCRIPT, useBrowser } from './support.mjs';

const { show } = useBrowser();
const game = (attributes, prepare) =>
  show(`${SCRIPT}<tic-tac-toe ${attributes}></tic-tac-toe>`, { prepare });
const emulating = (name, value) => async (page) =>
  (await page.createCDPSession()).send('Emulation.setEmulatedMedia', {
    features: [{ name, value }],
  });
const styleOf = (page, selector, property, pseudo) =>
  page.$eval(
    selector,
    (node, ...args) => getComputedStyle(node, args[1])[args[0]],
    property,
    pseudo,
  );

/** Everything that a screen reader can find, in order, as `role: name`. */
async function tree(page) {
  const lines = ({ role, name, children = [] }) =>
    ['button', 'StaticText'].includes(role)
      ? [`${role}: ${name.trim()}`]
      : [...(role === 'grid' ? [`grid: ${name}`] : []), ...children.flatMap(lines)];
  const root = await page.accessibility.snapshot({ interestingOnly: false });
  return lines(root).filter((line) => line !== 'StaticText: ');
}

it('tells a blind player enough to play a whole game', async () => {
  const page = await game('mode="two-player" x-name="Ann" o-name="Bo"');
  const said = [];
  for (const index of [0, 3, 1, 4, 2]) {
    await page.click(cell(index));
    const sentences = (await tree(page)).filter((line) => /played/.test(line));
    said.push(...sentences.map((line) => line.replace('StaticText: ', '')));
  }
  assert.deepEqual(said, [
    'Ann played row 1, column 1. Bo to play',
    'Bo played row 2, column 1. Ann to play',
    'Ann played row 1, column 2. Bo to play',
    'Bo played row 2, column 2. Ann to play',
    'Ann played row 1, column 3. Ann wins! Score: Ann 1, Bo 0, ties 0.',
  ]);
  assert.deepEqual((await tree(page)).slice(0, -1), [
    'StaticText: Ann',
    'StaticText: wins!',
    'grid: Tic-tac-toe, 3 by 3. 3 in a row wins.',
    ...[1, 2, 3].map((column) => `button: Row 1, column ${column}: X, in the winning line`),
    ...['1: O', '2: O', '3: empty'].map((rest) => `button: Row 2, column ${rest}`),
    ...[1, 2, 3].map((column) => `button: Row 3, column ${column}: empty`),
    'StaticText: Score: Ann 1, Bo 0, ties 0.',
    'button: Play again',
  ]);
});

it('plays by touch', async () => {
  const phone = { width: 320, height: 640, hasTouch: true, isMobile: true };
  const page = await game('reply-delay="0"', (page) => page.setViewport(phone));
  assert.notEqual(await playToTheEnd(page, (button) => button.tap()), 'None');
});

it('previews a mark under the pointer and the focus, on free cells only', async () => {
  const page = await game('mode="two-player"');
  const hasPreview = async (index) =>
    (await styleOf(page, cell(index), 'content', '::before')) !== 'none';
  await page.click(cell(0));
  assert.equal(await hasPreview(0), false);
  await page.keyboard.press('ArrowRight');
  await page.hover(cell(8));
  assert.deepEqual(await Promise.all([1, 4, 8].map(hasPreview)), [true, false, true]);
});

it('draws in the system’s colours when they are forced', async () => {
  const style = 'color: #abc; --ttt-x-color: #fff; --ttt-grid-color: #fff';
  const page = await game(
    `mode="two-player" style="${style}"`,
    emulating('forced-colors', 'active'),
  );
  await playToTheEnd(page);
  const text = await styleOf(page, 'body', 'color');
  for (const selector of [part('mark'), part('win-line'), 'tic-tac-toe >>> .rules']) {
    assert.equal(await styleOf(page, selector, 'stroke'), text, selector);
  }
  const [last, other] = [part('last'), cell(8)].map((selector) =>
    styleOf(page, selector, 'borderColor'),
  );
  assert.notEqual(await last, await other);
});

it('animates only if motion is welcome, and keeps the computer’s pause either way', async () => {
  for (const [preference, animations] of [
    ['no-preference', 1],
    ['reduce', 0],
  ]) {
    const page = await game(
      'reply-delay="100000"',
      emulating('prefers-reduced-motion', preference),
    );
    const seen = await read(page, async (element) => {
      element.play(4);
      await element.updateComplete;
      const { length } = element.shadowRoot.getAnimations();
      await new Promise((resolve) => setTimeout(resolve, 100));
      return [length, element.game.moves.length];
    });
    assert.deepEqual(seen, [animations, 1]);
  }
});

for (const attributes of ['lang="en"', 'lang="de" size="15"', 'lang="ar" dir="rtl" size="7"']) {
  it(`fits 320 px with 200% text: ${attributes}`, async () => {
    const page = await game(`controls="all" ${attributes}`, (page) =>
      page.setViewport({ width: 320, height: 640 }),
    );
    await page.addStyleTag({ content: 'html { font-size: 200% }' });
    for (const language of ['de', 'ar']) await page.addScriptTag({ url: `locales/${language}.js` });
    await page.click(part('settings'));
    await read(page, (element) => element.hint());
    const spilling = await read(page, (element) => {
      const host = element.getBoundingClientRect();
      return [
        ...element.shadowRoot.querySelectorAll(
          '.game > *, dt, label, legend, select, input, [part~=button]',
        ),
      ]
        .filter((node) => {
          const { left, right } = node.getBoundingClientRect();
          return left < host.left - 1 || right > host.right + 1;
        })
        .map((node) => node.outerHTML);
    });
    assert.deepEqual(spilling, []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  });
}
