import assert from 'node:assert/strict';
import { it } from 'node:test';
import { cell, part, playToTheEnd, read, SCRIPT, useBrowser } from './support.mjs';

const { show } = useBrowser();
const onPhone = (attributes, [width, height] = [320, 568]) =>
  show(`${SCRIPT}<tic-tac-toe ${attributes}></tic-tac-toe>`, {
    prepare: (page) => page.setViewport({ width, height, hasTouch: true, isMobile: true }),
  });
const movesOf = (page) => read(page, ({ game }) => game.moves);
const textOf = (page, selector) => page.$eval(selector, ({ innerText }) => innerText.trim());
const isInView = (page, selector) =>
  page.$eval(selector, (node) => {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    return Math.min(left, top, innerWidth - right, innerHeight - bottom) > -1;
  });
const hasPreview = (page, index) =>
  page.$eval(cell(index), (node) => getComputedStyle(node, '::before').content !== 'none');

for (const screen of [
  [320, 568],
  [568, 320],
]) {
  it(`plays a whole 15×15 game by touch at ${screen.join('×')}, with all of it in view`, async () => {
    const page = await onPhone('size="15" reply-delay="0" seed="1"', screen);
    const result = await playToTheEnd(page, async (button) => {
      const before = await movesOf(page);
      await button.tap();
      assert.deepEqual(
        [await movesOf(page), await textOf(page, part('status'))],
        [before, 'Tap again to play there'],
      );
      await button.tap();
      for (const name of ['status', 'board']) assert.ok(await isInView(page, part(name)), name);
    });
    assert.match(result, /wins/);
  });
}

it('moves the aim with each first tap, while a mouse and a key play at once', async () => {
  const page = await onPhone('size="15" mode="two-player" controls="none"');
  for (const index of [112, 113]) await page.tap(cell(index));
  assert.deepEqual(
    [await movesOf(page), await hasPreview(page, 112), await hasPreview(page, 113)],
    [[], false, true],
  );
  assert.equal(await textOf(page, 'tic-tac-toe >>> .tip'), 'Tap again to play there');
  assert.ok(await page.$('tic-tac-toe >>> .aim'));
  for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
  await page.click(cell(0));
  assert.deepEqual([await movesOf(page), await page.$('tic-tac-toe >>> .aim')], [[98, 0], null]);
});

it('gives up the aim for a hint', async () => {
  const page = await onPhone('size="15" controls="status hint"');
  for (const target of [cell(0), part('hint')]) await page.tap(target);
  await page.waitForSelector(part('hinted'));
  assert.match(await textOf(page, part('status')), /strong move/);
});

it('leaves no preview behind a tap while the computer thinks', async () => {
  const page = await onPhone('');
  await read(
    page,
    (element) => (element.opponent = () => new Promise((answer) => (window.answer = answer))),
  );
  for (const index of [0, 8]) await page.tap(cell(index));
  await page.evaluate('answer(4)');
  assert.deepEqual([await movesOf(page), await hasPreview(page, 8)], [[0, 4], false]);
});

it('brings the panel into view', async () => {
  const page = await onPhone('controls="all"');
  await page.tap(part('settings'));
  await page.waitForSelector(part('panel'));
  for (const name of ['settings', 'panel']) assert.ok(await isInView(page, part(name)), name);
});

it('shows a player who lost to hard the move that lost, and one that would have held', async () => {
  const page = await onPhone('controls="all" difficulty="hard" reply-delay="0" seed="1"');
  assert.equal(await playToTheEnd(page, (button) => button.tap()), 'O wins');
  await page.tap(part('review'));
  await page.waitForSelector(part('better'));
  assert.match(await textOf(page, part('status')), /^X in .* loses; .* would have held\.$/);
  for (const name of ['mistake', 'better', 'previous', 'next', 'review'])
    assert.ok(await isInView(page, part(name)), name);
});
