import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { cell, part, playToTheEnd, read, ROOT, untilPersonToMove, useBrowser } from './support.mjs';

const { open } = useBrowser();
const examples = readdirSync(join(ROOT, 'demo/examples')).map((file) => `examples/${file}`);

for (const path of ['index.html', ...examples]) {
  it(`${path} fits a phone, passes axe, and plays on every board`, async () => {
    const page = await open(path, (page) => page.setViewport({ width: 320, height: 640 }));
    for (const board of await page.$$('tic-tac-toe')) {
      await (await board.$('>>> [part~=cell][aria-disabled=false]')).click();
      assert.ok(await board.evaluate(({ game }) => game.moves.length));
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    await page.addScriptTag({ path: join(ROOT, 'node_modules/axe-core/axe.min.js') });
    for (const value of ['light', 'dark']) {
      await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
      await page.evaluate(() =>
        Promise.allSettled(document.getAnimations().map(({ finished }) => finished)),
      );
      const { violations } = await page.evaluate('axe.run()');
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
    }
  });
}

it('the playground links every example, and keeps game, snippet, log and diagram in step', async () => {
  const page = await open('index.html');
  const links = await page.$$eval('nav a', (all) => all.map((link) => link.getAttribute('href')));
  assert.deepEqual(links.sort(), examples);
  const lit = () => page.$eval('.state.active', ({ dataset }) => dataset.state);
  assert.equal(await lit(), 'idle');
  await page.select('form [name=mode]', 'two-player');
  await page.type('form [name=x-name]', 'A"&\n');
  await page.click(cell(0));
  assert.equal(await lit(), 'oTurn');
  await playToTheEnd(page);
  assert.equal(await lit(), 'won');
  assert.match(await page.$eval('#log .game-over', ({ textContent }) => textContent), /X wins/);

  await page
    .browserContext()
    .overridePermissions(new URL(page.url()).origin, [
      'clipboard-read',
      'clipboard-sanitized-write',
    ]);
  await page.click('#copy');
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    '<script src="tic-tac-toe.js"></script>\n<tic-tac-toe mode="two-player" x-name="A&quot;&amp;" controls="all"></tic-tac-toe>',
  );
});

it('every puzzle is won by following its hints', async () => {
  const page = await open('examples/puzzles.html');
  const lengths = [];
  for (const board of await page.$$('tic-tac-toe')) {
    while (await board.evaluate(({ game }) => game.turn)) {
      await board.evaluate(async (element) => element.play((await element.hint()).cell));
      await untilPersonToMove(page, board);
    }
    lengths.push(await board.evaluate(({ game }) => game.winner === 'X' && game.moves.length));
  }
  assert.deepEqual(lengths, [3, 5, 5]);
});

it('two tabs catch up, take turns and restart together', async () => {
  const sees = (page, moves) =>
    page.waitForFunction(
      (expected) => `${document.querySelector('tic-tac-toe').game.moves}` === expected,
      { polling: 10 },
      `${moves}`,
    );
  const click = async (page, selector) => [await page.bringToFront(), await page.click(selector)];
  const x = await open('examples/two-tabs.html');
  await click(x, cell(0));
  await click(x, cell(8));
  const o = await open('examples/two-tabs.html');
  await sees(o, [0]);
  const moves = [0];
  for (const [mover, watcher, index] of [
    [o, x, 3],
    [x, o, 1],
    [o, x, 4],
    [x, o, 2],
  ]) {
    await click(mover, cell(index));
    moves.push(index);
    await sees(watcher, moves);
  }
  await click(o, 'p > button');
  await sees(x, []);
  for (const page of [x, o]) assert.equal(await read(page, ({ score }) => score.X), 1);
  assert.deepEqual(
    await Promise.all([x, o].map((page) => page.$eval(part('cell'), (node) => node.ariaDisabled))),
    ['false', 'true'],
  );
});
