// The examples and the front page on a phone: what a reload, a double tap or a closed tab does.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { onDisk, PHONE, textOf } from './demo-support.mjs';
import { cell, part, playToTheEnd, read, untilPersonToMove, useBrowser } from './support.mjs';

const { open } = useBrowser();
const STATUS = '.frame [role=status]';

const onPhone = (path, prepare) =>
  open(path, async (page) => {
    await page.setViewport({ ...PHONE, hasTouch: true, isMobile: true });
    await prepare?.(page);
  });
const until = async (page, selector, condition, ...args) =>
  page.waitForFunction(condition, { polling: 10 }, await page.$(selector), ...args);
const says = (page, selector, text) =>
  until(page, selector, ({ textContent }, text) => textContent.includes(text), text);
const isShown = (page, selector) => page.$eval(selector, (node) => node.checkVisibility());
const movesOn = (page) => read(page, ({ game }) => game.moves);
const reply = async (page) => untilPersonToMove(page, await page.$('tic-tac-toe'));

async function doubleTap(page, selector) {
  const button = await page.$(selector);
  await button.scrollIntoView();
  const { x, y } = await button.clickablePoint();
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x, y);
}

/** A game in progress on level 2, with level 3 open too. */
async function openLadder() {
  const page = await onPhone('examples/ladder.html');
  await page.evaluate(() => localStorage.setItem('ladder', 2));
  await page.reload();
  await page.tap('#levels :nth-child(2)');
  await page.click(cell(112));
  return page;
}

it('the ladder resumes a game at its own level, also before the reply', async () => {
  const page = await openLadder();
  await page.evaluateOnNewDocument(() =>
    addEventListener('DOMContentLoaded', () => {
      const { children } = document.querySelector('tic-tac-toe').actor.getSnapshot();
      window.replies = Object.values(children).map((reply) => reply.getSnapshot().input.strength);
    }),
  );
  await read(page, (game) => {
    game.disabled = true;
    game.load({ moves: [112] });
  });
  await page.reload();
  await reply(page);
  assert.deepEqual(await page.evaluate('replies'), [1 / 9]);
  const moves = await movesOn(page);
  await page.reload();
  assert.deepEqual([moves[0], moves.length], [112, 2]);
  assert.deepEqual([await movesOn(page), await textOf(page, STATUS)], [moves, 'Level 2 of 10']);
});

it('the ladder remembers a lower level that was picked, before any move', async () => {
  const page = await onPhone('examples/ladder.html');
  await page.evaluate(() => localStorage.setItem('ladder', 4));
  await page.reload();
  await page.tap('#levels :nth-child(3)');
  await page.reload();
  assert.equal(await textOf(page, STATUS), 'Level 3 of 10');
});

it('the ladder asks before it drops a game, and a double tap is no answer', async () => {
  const page = await openLadder();
  const topOfBoard = () => read(page, ({ offsetTop }) => offsetTop);
  const top = await topOfBoard();
  await doubleTap(page, '#levels :nth-child(3)');
  await reply(page);
  assert.deepEqual(
    [await textOf(page, STATUS), (await movesOn(page)).length, await topOfBoard()],
    ['Drop this game?', 2, top],
  );
  await page.click(`${part('cell')}[aria-disabled=false]`);
  assert.deepEqual(
    [await textOf(page, STATUS), await isShown(page, '#leave')],
    ['Level 2 of 10', false],
  );

  await page.tap('#levels :nth-child(3)');
  await doubleTap(page, '#leave');
  assert.deepEqual([await textOf(page, STATUS), await movesOn(page)], ['Level 3 of 10', []]);
});

it('the ladder still offers the next level after a reload', async () => {
  const page = await onPhone('examples/ladder.html');
  await read(page, (game) => game.load({ moves: [0, 30, 1, 31, 2, 32, 3, 33] }));
  await page.click(cell(4));
  await page.reload();
  assert.equal(await textOf(page, STATUS), 'Level 2 is open.');
  await page.tap(`${part('restart')}::-p-text(Next level)`);
  assert.equal(await textOf(page, STATUS), 'Level 2 of 10');
});

it('best of five keeps its game, its score and its result over a reload', async () => {
  const page = await onPhone('examples/best-of-five.html');
  await read(page, (game) => game.load({ moves: [0, 3, 1, 4], score: { X: 2, O: 1, ties: 0 } }));
  await page.reload();
  assert.equal(await page.$(part('restart')), null);
  await page.tap(cell(2));
  await page.reload();
  assert.equal(await textOf(page, STATUS), 'You win the match, 3 to 1.');
  await page.tap(`${part('restart')}::-p-text(New match)`);
  await page.reload();
  assert.deepEqual(await read(page, ({ score }) => score), { X: 0, O: 0, ties: 0 });
  assert.equal(await textOf(page, STATUS), 'First to three wins.');
});

for (const [how, spoil] of Object.entries({
  missing: () => delete Navigator.prototype.clipboard,
  refused: () => (navigator.clipboard.writeText = () => Promise.reject(new DOMException('No'))),
})) {
  it(`the share link is selected, and not called copied, if the clipboard is ${how}`, async () => {
    const page = await onPhone('examples/share.html#b2', (page) =>
      page.evaluateOnNewDocument(spoil),
    );
    const top = await read(page, ({ offsetTop }) => offsetTop);
    await page.tap('#copy');
    await says(page, '.frame [role=alert]', 'Copy the selected link');
    const selected = await page.$eval('#link', (link) =>
      link.value.slice(link.selectionStart, link.selectionEnd),
    );
    assert.deepEqual([selected, await textOf(page, '#copy')], [page.url(), 'Copy']);
    assert.equal(await read(page, ({ offsetTop }) => offsetTop), top);
  });
}

async function enterTabs(...roles) {
  const tabs = [];
  for (const role of roles) {
    tabs.push(await onPhone('examples/two-tabs.html'));
    await says(tabs.at(-1), '#role', role);
  }
  return tabs;
}

it('a watcher is offered a freed seat, and a double tap takes only one', async () => {
  const [x, o, watcher] = await enterTabs('X', 'O', 'watching');
  assert.equal(await isShown(watcher, '#take'), false);
  await Promise.all([x.close(), o.close()]);
  await watcher.waitForFunction(async () => !(await navigator.locks.query()).held.length);
  await until(watcher, '#take', ({ hidden }) => !hidden);
  await doubleTap(watcher, '#take');
  await says(watcher, '#role', 'You play X');
  await enterTabs('O');
});

it('a player of two tabs resets the score for all, but not by a double tap', async () => {
  const [x, o, watcher] = await enterTabs('X', 'O', 'watching');
  assert.equal(await isShown(x, '#reset'), false);
  await x.bringToFront();
  await read(x, (game) => game.load({ moves: [0, 3, 1, 4] }));
  await x.tap(cell(2));
  const allShow = (wins) =>
    Promise.all(
      [x, o, watcher].map((tab) =>
        until(tab, 'tic-tac-toe', ({ score }, wins) => score.X === wins, wins),
      ),
    );
  await allShow(1);
  assert.equal(await isShown(watcher, '#reset'), false);
  await doubleTap(x, '#reset summary');
  assert.equal(await read(x, ({ score }) => score.X), 1);
  await x.tap('#reset summary');
  await x.tap('#reset button');
  await allShow(0);
});

for (const reloadsFirst of [false, true]) {
  const when = reloadsFirst ? 'an earlier' : 'this';
  it(`the front page stays Classic, though 5 × 5 was chosen on ${when} visit`, async () => {
    const page = await onPhone(onDisk('index.html?storage-key=front&mode=two-player'));
    await playToTheEnd(page);
    if (reloadsFirst) await page.tap(part('restart'));
    await page.locator(part('settings')).click();
    await page.select('tic-tac-toe >>> [name=size]', '5');
    if (reloadsFirst) await page.reload();
    assert.equal(await read(page, ({ size }) => size), 5);
    await page.tap('#kinds button::-p-text(Classic)');
    await page.reload();
    assert.deepEqual(await read(page, ({ size, score }) => [size, score.X]), [3, 1]);
  });
}
