// What dist/split downloads, and when.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSize, SIZE_LIMITS } from '../../scripts/size.mjs';
import { cell, part, read, ROOT, untilShown, useBrowser } from './support.mjs';

const { show } = useBrowser();

/** A page with the split board. While `network.isDown`, no script arrives. */
async function showSplit(attributes, network = {}) {
  const fetched = [];
  async function prepare(page) {
    // The browser and the board both log a failed download.
    if ('isDown' in network) page.removeAllListeners('console');
    await page.setRequestInterception(true);
    page.on('request', (request) => {
      const [, name] = new URL(request.url()).pathname.split('/split/');
      if (!name) return request.continue();
      if (network.isDown && name !== 'tic-tac-toe.js') return request.abort();
      fetched.push(name.split(/-\w|\./)[0]);
      const body = readFileSync(join(ROOT, 'dist/split', name));
      return request.respond({ contentType: 'text/javascript', body });
    });
  }
  const script = '<script type="module" src="split/tic-tac-toe.js"></script>';
  const page = await show(`${script}<tic-tac-toe ${attributes}></tic-tac-toe>`, { prepare });
  await untilShown(page, part('board'));
  return { page, fetched };
}

const statusOf = (page) => page.$eval(part('status'), ({ innerText }) => innerText);

test('the first download is within its size limit', () => {
  const size = gzipSize(readFileSync(join(ROOT, 'dist/split/tic-tac-toe.js')));
  assert.ok(size <= SIZE_LIMITS.split, `${size} bytes after gzip -9`);
});

test('a computer that fails to load is a failed turn, and Retry gets its move', async () => {
  const network = { isDown: true };
  const { page } = await showSplit('', network);
  await page.click(cell(4));
  await untilShown(page, part('retry'));
  network.isDown = false;
  await page.click(part('retry'));
  await untilShown(page, part('o'));
});

test('a 3×3 game fetches the coach at the first hint, and never the network', async () => {
  const { page, fetched } = await showSplit('controls="all" difficulty="hard" reply-delay="0"');
  assert.deepEqual(fetched, ['tic']);
  await page.click(cell(4));
  await untilShown(page, part('o'));
  assert.ok(!fetched.includes('coach'), `${fetched}`);
  await page.click(part('hint'));
  await untilShown(page, part('hinted'));
  assert.ok(fetched.includes('coach') && !fetched.includes('assess'), `${fetched}`);
});

test('a hint tells of each download that fails, and Retry gets it', async () => {
  const network = { isDown: true };
  const { page } = await showSplit('controls="all" size="9" mode="two-player"', network);
  async function failAndRetry() {
    network.isDown = true;
    await page.click(part('hint'));
    await untilShown(page, part('retry'));
    assert.match(await statusOf(page), /could not be loaded/);
    network.isDown = false;
    await page.click(part('retry'));
    await untilShown(page, part('hinted'));
  }
  // First the coach is missing, and then the engine for a large board.
  await read(page, (board) => (board.size = 3));
  await failAndRetry();
  await read(page, (board) => (board.size = 9));
  await failAndRetry();
});

test('a record whose coach or engine fails to load still shows its game, and Retry', async () => {
  const network = { isDown: true };
  const { page, fetched } = await showSplit('record="h8 i9 j8"', network);
  await untilShown(page, part('retry'));
  assert.equal((await page.$$(part('mark'))).length, 3);
  network.isDown = false;
  await page.click(part('retry'));
  await untilShown(page, part('number'));
  assert.ok(!fetched.includes('assess'));

  network.isDown = true;
  await page.click(part('review'));
  await untilShown(page, part('retry'));
  network.isDown = false;
  await page.click(part('retry'));
  await untilShown(page, part('chances'));
});

test('a puzzle whose judge fails to load gives no reply, and judges the move at Retry', async () => {
  const network = { isDown: true };
  const attributes = 'goal="hold" position="X../.O./..X" reply-delay="0"';
  const { page, fetched } = await showSplit(attributes, network);
  await untilShown(page, part('retry'));
  await page.click(cell(2));
  network.isDown = false;
  await page.click(part('retry'));
  await untilShown(page, part('mistake'));
  assert.deepEqual(await read(page, ({ game }) => game.moves), [2]);
  assert.ok(fetched.includes('puzzle') && !fetched.includes('assess'), `${fetched}`);
});

test('Review in place of Retry also brings a record’s numbers', async () => {
  const network = { isDown: true };
  const { page } = await showSplit('record="h8 i9 j8"', network);
  await untilShown(page, part('retry'));
  network.isDown = false;
  await page.click(part('review'));
  await untilShown(page, part('number'));
});
