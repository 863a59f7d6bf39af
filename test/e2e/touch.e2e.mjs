import assert from 'node:assert/strict';
import { it } from 'node:test';
import { cell, part, playToTheEnd, read, SCRIPT, untilShown, useBrowser } from './support.mjs';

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

for (const [name, press, moves] of [
  ['a finger on iOS, which a mouse’s events follow', { width: 30 }, []],
  ['a finger that has no width', { width: 0.4, pressure: 0.5 }, []],
  ['a screen reader’s double tap', { width: 0.3, pressure: 0 }, [112]],
]) {
  it(`tells what pressed: ${name}`, async () => {
    const page = await onPhone('size="15" mode="two-player"');
    await page.$eval(
      cell(112),
      async (node, press) => {
        for (const [type, init] of [
          ['pointerdown', { pointerType: 'touch', ...press }],
          ['pointerup', { pointerType: 'touch', ...press }],
          ['pointerover', { pointerType: 'mouse' }],
          ['pointerenter', { pointerType: 'mouse' }],
          ['click', { pointerType: 'mouse', detail: 1 }],
        ]) {
          node.dispatchEvent(new PointerEvent(type, { bubbles: true, ...init }));
          await new Promise(setTimeout);
        }
      },
      press,
    );
    assert.deepEqual(await movesOf(page), moves);
  });
}

it('aims with a tap between two cells', async () => {
  const page = await onPhone('size="15" style="--ttt-gap: 6px"');
  const { x, y, height } = await (await page.$(cell(112))).boundingBox();
  await page.touchscreen.tap(x - 2, y + height / 2);
  assert.equal(await page.$eval(part('aimed'), ({ value }) => value), '112');
});

for (const screen of [
  [320, 568],
  [568, 320],
  [844, 390],
]) {
  it(`goes from a loss on 15×15 to practice and back at ${screen.join('×')}, all in view`, async () => {
    const attributes = 'size="15" controls="all" difficulty="hard" reply-delay="0" seed="1"';
    const page = await onPhone(attributes, screen);
    const tapTwice = async (button) => (await button.tap(), button.tap());
    async function tap(name, until) {
      await page.tap(part(name));
      await untilShown(page, part(until));
      for (const shown of ['status', 'board', name === 'try' ? 'hint' : name])
        assert.ok(await isInView(page, part(shown)), `${shown} after ${name}`);
    }
    const moves = [110, 125, 111, 109, 112, 124, 113, 114];
    await read(page, (element, moves) => element.load({ moves }), moves);
    await tap('hint', 'hinted');
    assert.equal(await playToTheEnd(page, tapTwice), 'O wins');
    const saved = await read(page, (element) => element.save());
    await tap('review', 'advised');
    const defence = await page.$eval(part('advised'), ({ value }) => value);
    await tap('why', 'foreseen');
    await untilShown(page, part('win-line'));
    await tap('try', 'undo');
    await tapTwice(await page.$(cell(defence)));
    await untilShown(page, `${part('last')}[part~=o]:not([value="${moves.at(-1)}"])`);
    await untilShown(page, `${cell(defence)}[part~=x]`);
    await tap('review', 'mistake');
    assert.deepEqual(await read(page, (element) => element.save()), saved);
  });
}

it('keeps to the page’s own width and height when held sideways', async () => {
  for (const style of ['width: 300px', 'height: 260px', 'max-height: 260px', 'width: 500px']) {
    const page = await onPhone(`controls="all" style="${style}"`, [844, 390]);
    const [name, length] = style.match(/width|height|\d+/g);
    const overflows = (game) =>
      game.scrollWidth > game.clientWidth || game.scrollHeight > game.clientHeight;
    const [host, board] = await Promise.all(
      ['tic-tac-toe', part('board')].map(async (selector) =>
        (await page.$(selector)).boundingBox(),
      ),
    );
    assert.deepEqual([host[name], await read(page, overflows)], [+length, false], style);
    assert.ok(board.width > 240 && Math.abs(board.width - board.height) < 1, style);
  }
});

it('gives up the aim for a hint', async () => {
  const page = await onPhone('size="15" controls="status hint"');
  for (const target of [cell(0), part('hint')]) await page.tap(target);
  await untilShown(page, part('hinted'));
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
  await untilShown(page, part('panel'));
  for (const name of ['settings', 'panel']) assert.ok(await isInView(page, part(name)), name);
});

it('shows a player who lost to hard the move that lost, and one that would have held', async () => {
  const page = await onPhone('controls="all" difficulty="hard" reply-delay="0" seed="1"');
  assert.equal(await playToTheEnd(page, (button) => button.tap()), 'O wins');
  await page.tap(part('review'));
  await untilShown(page, part('better'));
  assert.match(await textOf(page, part('status')), /^X in .* loses; .* would have held\.$/);
  for (const name of ['mistake', 'better', 'previous', 'next', 'review'])
    assert.ok(await isInView(page, part(name)), name);
});
