// A tap that comes a moment late, or twice, does no harm, and nothing moves under a finger.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { cell, part, read, SCRIPT, tapAt, untilShown, useBrowser } from './support.mjs';

const { open, serve, show } = useBrowser();
const LOST = [1, 4, 7, 0, 8, 6, 2, 3];
/** Longer than anyone takes between the two halves of a double tap. */
const DELIBERATE_MS = 450;

function onPhone(attributes, { screen: [width, height] = [390, 720], around = '' } = {}) {
  const board = `<tic-tac-toe ${attributes}></tic-tac-toe>`;
  return show(SCRIPT + around + board + around, {
    prepare: (page) => page.setViewport({ width, height, hasTouch: true, isMobile: true }),
  });
}

const load = (page, saved) =>
  read(page, (element, saved) => (element.load(saved), element.updateComplete), saved);
const boxOf = async (page, selector) => (await page.$(selector)).boundingBox();
const movesOf = (page) => read(page, ({ game }) => game.moves);
const textOf = (page, selector) => page.$eval(selector, ({ innerText }) => innerText.trim());

/** A spot on a button, at a share of its width. */
async function spotOn(page, selector, share = 0.5) {
  const { x, y, width, height } = await boxOf(page, selector);
  return { x: x + width * share, y: y + height / 2 };
}

async function doubleTap(page, spot, between) {
  await pause(DELIBERATE_MS);
  const time = Date.now();
  await tapAt(page, spot, time);
  await between?.();
  await tapAt(page, spot, time + 150);
}

const partAt = (page, { x, y }) =>
  read(
    page,
    ({ shadowRoot }, x, y) => `${shadowRoot.elementFromPoint(x, y).closest('[part]').part}`,
    x,
    y,
  );

it('keeps a lost game from a tap or a click that was meant for Undo, however late', async () => {
  const page = await onPhone('controls="all" difficulty="hard"');
  await load(page, { moves: LOST.slice(0, 6) });
  await read(
    page,
    (element) => (element.opponent = () => new Promise((answer) => (window.answer = answer))),
  );
  await page.tap(cell(2));
  const spots = await Promise.all(
    [0.02, 0.5, 0.98].map((share) => spotOn(page, part('undo'), share)),
  );
  await page.evaluate('answer(3)');
  await untilShown(page, part('review'));
  for (const spot of spots) {
    await pause(DELIBERATE_MS);
    await tapAt(page, spot);
    await page.mouse.click(spot.x, spot.y);
  }
  assert.deepEqual(await movesOf(page), LOST);
  await page.tap(part('restart'));
  assert.deepEqual(await movesOf(page), []);
});

it('takes a double tap on Review, and on Done, as one', async () => {
  const page = await onPhone('controls="all"');
  await load(page, { moves: LOST });
  const review = await spotOn(page, part('review'), 0.95);
  await doubleTap(page, review, () => untilShown(page, part('next')));
  assert.deepEqual(
    [await partAt(page, review), await textOf(page, 'tic-tac-toe >>> .steps span')],
    ['button review', '3/8'],
  );
  const done = await spotOn(page, part('review'), 0.8);
  await doubleTap(page, done);
  assert.deepEqual(
    [await partAt(page, done), await page.$(part('panel'))],
    ['button settings', null],
  );
});

it('opens Why, and the panel, at a double tap', async () => {
  const page = await onPhone('controls="all"', { screen: [390, 1000] });
  await load(page, { moves: LOST });
  await doubleTap(page, await spotOn(page, part('settings')));
  await read(page, (element) => element.review());
  await doubleTap(page, await spotOn(page, part('why')));
  assert.ok((await page.$(part('panel'))) && (await page.$(part('foreseen'))));
});

it('steps twice for a double tap on Next', async () => {
  const page = await onPhone('controls="all"');
  await load(page, { moves: LOST });
  await read(page, (element) => element.review(0));
  await doubleTap(page, await spotOn(page, part('next')));
  assert.equal(await textOf(page, 'tic-tac-toe >>> .steps span'), '2/8');
});

it('does not take three quick taps, or slow ones, as the answer to "Sure?"', async () => {
  const page = await onPhone('size="9" mode="two-player"');
  await load(page, { moves: [...Array(11).keys()] });
  const spot = await spotOn(page, part('restart'));
  for (const wait of [0, 150, 150, DELIBERATE_MS, DELIBERATE_MS]) {
    await pause(wait);
    await tapAt(page, spot);
  }
  assert.equal((await movesOf(page)).length, 11);
  if (!(await page.$(part('cancel')))) await page.click(part('restart'));
  await pause(DELIBERATE_MS);
  await page.tap(part('restart'));
  assert.deepEqual(await movesOf(page), []);
});

it('aims before it plays on a page with no viewport tag, whose cells the phone shrinks', async () => {
  serve(
    '/wide.html',
    `<!doctype html>${SCRIPT}<tic-tac-toe size="15" mode="two-player"></tic-tac-toe>`,
  );
  const page = await open('/wide.html', (page) =>
    page.setViewport({ width: 390, height: 720, hasTouch: true, isMobile: true }),
  );
  assert.ok(
    (await boxOf(page, cell(50))).width > 32,
    'in the page’s own pixels, a cell is wide enough',
  );
  await page.tap(cell(50));
  assert.deepEqual([await movesOf(page), !!(await page.$(part('aimed')))], [[], true]);
  await pause(DELIBERATE_MS);
  await page.tap(cell(50));
  assert.deepEqual(await movesOf(page), [50]);
});

it('leaves the score alone after a double tap on Settings on a short phone', async () => {
  const page = await onPhone('controls="all"', { screen: [320, 520] });
  await load(page, { moves: [], score: { X: 1, O: 0, ties: 0 } });
  await doubleTap(page, await spotOn(page, part('settings')), () =>
    untilShown(page, part('panel')),
  );
  assert.equal(await textOf(page, `${part('panel')} button`), 'Reset score');
  assert.equal(await read(page, ({ score }) => score.X), 1);
});

it('gives no field the focus when it has scrolled under a double tap', async () => {
  const page = await onPhone('controls="all"', { screen: [390, 1000] });
  const spot = await spotOn(page, part('settings'));
  await doubleTap(page, spot, async () => {
    const field = await spotOn(page, 'tic-tac-toe >>> [name=oName]');
    await read(
      page,
      (element, x, y) => (element.style.translate = `${x}px ${y}px`),
      spot.x - field.x,
      spot.y - field.y,
    );
  });
  assert.equal(await read(page, ({ shadowRoot }) => shadowRoot.activeElement.localName), 'button');
});

it('takes a double tap on a puzzle’s Try again as one, and keeps the earlier move', async () => {
  const page = await onPhone('goal="win" position="XO./.../..."');
  await load(page, { moves: [4, 8, 5] });
  await untilShown(page, part('try'));
  const spot = await spotOn(page, part('try'), 0.05);
  await doubleTap(page, spot);
  assert.deepEqual([await partAt(page, spot), await movesOf(page)], ['button restart', [4, 8]]);
});

it('keeps 15×15 still between a long hint and two taps, at 200% text', async () => {
  const page = await onPhone('size="15" mode="two-player" controls="all" style="font-size: 32px"', {
    screen: [320, 900],
  });
  await read(page, (element) => (element.messages = { blockHint: 'Block it. '.repeat(12) }));
  await load(page, { moves: [112, 111, 113, 14, 114, 210, 115] });
  const { y: plain } = await boxOf(page, part('board'));
  await read(page, (element) => element.hint().then(() => element.updateComplete));
  const board = await boxOf(page, part('board'));
  assert.ok(board.y > plain, 'the hint takes more lines than the status keeps');
  const spot = await spotOn(page, cell(50));
  for (let taps = 0; taps < 2; taps++) {
    await tapAt(page, spot);
    assert.deepEqual(await boxOf(page, part('board')), board);
  }
  assert.equal((await movesOf(page)).at(-1), 50);
});

it('keeps the board still under a "Tap again" of many lines', async () => {
  const page = await onPhone('size="15"');
  await read(page, (element) => (element.messages = { tapAgain: 'Again. '.repeat(40) }));
  const board = await boxOf(page, part('board'));
  await page.tap(cell(50));
  await untilShown(page, part('aimed'));
  assert.deepEqual(await boxOf(page, part('board')), board);
});

it('brings the status and the whole board back when the panel closes', async () => {
  const page = await onPhone('controls="all"', { around: `<p>${'Some text. '.repeat(150)}</p>` });
  await page.tap(part('settings'));
  await page.select('tic-tac-toe >>> [name=size]', '15');
  await pause(DELIBERATE_MS);
  await page.tap(`${part('panel')} button:last-child`);
  await page.waitForFunction(
    () => !document.querySelector('tic-tac-toe').shadowRoot.querySelector('[part=panel]'),
  );
  const [status, board] = [await boxOf(page, part('status')), await boxOf(page, part('board'))];
  assert.ok(status.y > -1 && board.y + board.height < 721, `${status.y}`);
});

it('gives the board the height of a sideways phone at 200% text', async () => {
  const page = await onPhone('size="15" controls="all" style="font-size: 32px"', {
    screen: [640, 320],
  });
  const { y, width, height } = await boxOf(page, part('board'));
  assert.ok(width > 270 && y + height <= 320, `${width}`);
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 640);
});
