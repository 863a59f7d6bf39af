// Two windows on one key. Neither is focused or shown again before it is looked at.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { cell, htmlPage, part, playToTheEnd, read, SCRIPT, useBrowser } from './support.mjs';

const { open, serve } = useBrowser();

/** Notes the board's events, the page's writes, and each time that its opponent is asked. */
const WATCH = `<script>
  const game = document.querySelector('tic-tac-toe');
  const log = { changes: [], writes: 0, asked: 0, ends: 0 };
  game.addEventListener('game-change', ({ detail }) => log.changes.push(detail.score.X));
  game.opponent = ({ board }) => (log.asked++, window.isStuck ? new Promise(() => {}) : board.lastIndexOf(null));
  game.addEventListener('game-over', () => log.ends++);
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (...args) { log.writes++; setItem.apply(this, args); };
</script>`;

function openWindow(attributes = '') {
  const game = `<tic-tac-toe storage-key="game" controls="all" ${attributes}></tic-tac-toe>`;
  serve('/window.html', htmlPage(SCRIPT + game + WATCH));
  return open('/window.html', (page) => page.emulateFocusedPage(true));
}
const shows = (page, moves, wins) =>
  page.waitForFunction(
    (expected) => {
      const { game, score } = document.querySelector('tic-tac-toe');
      return `${[game.moves, score.X]}` === expected;
    },
    { polling: 10 },
    `${[moves, wins]}`,
  );
const choose = (page, name, value) => page.select(`tic-tac-toe >>> [name=${name}]`, value);
const WIN = [0, 8, 1, 7, 2];

it('a window follows the other’s play, and neither replies nor writes', async () => {
  const [follower, leader] = [await openWindow(), await openWindow()];
  await playToTheEnd(leader);
  await shows(follower, WIN, 1);
  await leader.click(part('restart'));
  await shows(follower, [], 1);
  assert.deepEqual(await follower.evaluate('[log.asked, log.writes]'), [0, 0]);

  await follower.click(cell(4));
  await shows(leader, [4, 8], 1);
  assert.deepEqual(
    [await follower.evaluate('log.asked'), await leader.evaluate('log.asked')],
    [1, 2],
  );
});

it('a window replies for the computer once the other has closed without doing so', async () => {
  const [follower, leader] = [await openWindow(), await openWindow()];
  await leader.evaluate('window.isStuck = true');
  await leader.click(cell(4));
  await leader.close();
  await shows(follower, [4, 8], 0);
});

it('one of three windows makes the winning reply that a closed one left, and ends the game', async () => {
  const followers = [await openWindow(), await openWindow(), await openWindow()];
  const leader = await openWindow();
  for (const [move, moves] of [
    [0, [0, 8]],
    [1, [0, 8, 1, 7]],
  ]) {
    await leader.click(cell(move));
    await shows(leader, moves, 0);
  }
  await leader.evaluate('window.isStuck = true');
  await leader.click(cell(3));
  await leader.close();
  let ends = 0;
  for (const follower of followers) await shows(follower, [0, 8, 1, 7, 3, 6], 0);
  for (const follower of followers) ends += await follower.evaluate('log.ends');
  assert.equal(ends, 1);
});

it('a window never shows its match empty while the other changes matches', async () => {
  const leader = await openWindow();
  await playToTheEnd(leader);
  const follower = await openWindow('size="3"');
  await follower.evaluate('log.changes.length = 0');
  await leader.click(part('settings'));
  await choose(leader, 'size', '4');
  await leader.click(cell(0));
  await choose(leader, 'size', '3');
  await read(leader, (game) => game.restart());
  await shows(follower, [], 1);
  assert.deepEqual(await follower.evaluate('log.changes'), [1]);
});

for (const removal of [`localStorage.removeItem('game')`, 'localStorage.clear()']) {
  it(`after ${removal}, the other window’s move starts from nothing`, async () => {
    const [other, remover] = [await openWindow(), await openWindow()];
    await playToTheEnd(other);
    await shows(remover, WIN, 1);
    await remover.evaluate(removal);
    await shows(other, [], 0);
    assert.equal(await other.evaluate(`localStorage.getItem('game')`), null);
    await other.click(cell(4));
    await shows(remover, [4, 8], 0);
  });
}
