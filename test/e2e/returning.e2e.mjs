import assert from 'node:assert/strict';
import { it } from 'node:test';
import { cell, htmlPage, part, playToTheEnd, read, SCRIPT, useBrowser } from './support.mjs';

const { open, serve, show } = useBrowser();
const GAME = `${SCRIPT}<tic-tac-toe storage-key="game" mode="two-player" controls="all"></tic-tac-toe>`;
const storedScore = (page) => page.evaluate(() => JSON.parse(localStorage.game).score.X);
const showsScore = (page, count) =>
  page.waitForFunction(
    (count) => document.querySelector('tic-tac-toe').score.X === count,
    { polling: 10 },
    count,
  );

async function winTwice(page) {
  for (let games = 0; games < 2; games++) {
    await playToTheEnd(page);
    await page.click(part('restart'));
  }
}

it('an older tab catches up when it is shown, and its move keeps the score', async () => {
  const older = await show(GAME);
  await older.click(cell(0));
  await winTwice(await open('/test.html'));
  await older.bringToFront();
  await showsScore(older, 2);
  await older.click(cell(4));
  assert.equal(await storedScore(older), 2);
});

it('a page that Back brings out of the cache catches up, and its move keeps the score', async () => {
  serve('/next.html', htmlPage(GAME));
  const page = await show(`${GAME}<a href="next.html">Next</a>`);
  await page.click(cell(0));
  await page.evaluate('window.wasCached = true');
  await Promise.all([page.waitForNavigation(), page.click('a')]);
  await winTwice(page);
  await page.goBack();
  assert.equal(await page.evaluate('window.wasCached'), true);
  await showsScore(page, 2);
  await page.evaluate(() => document.querySelector('tic-tac-toe').play(4));
  assert.equal(await storedScore(page), 2);
});

it('a choice holds over a script after the tag, and a name survives half typed', async () => {
  const page = await show(`${GAME}<script>document.querySelector('tic-tac-toe').size = 5</script>`);
  await page.click(part('settings'));
  await page.select('tic-tac-toe >>> [name=size]', '3');
  await playToTheEnd(page);
  await page.type('tic-tac-toe >>> [name=xName]', 'An');
  await page.reload();
  assert.deepEqual(await read(page, ({ size, score, xName }) => [size, score.X, xName]), [
    3,
    1,
    'An',
  ]);
});

it('the parser’s attributes win over a subclass’s constructor, and count as the defaults', async () => {
  const subclass = `customElements.define('big-game', class extends customElements.get('tic-tac-toe') {
    constructor() { super(); this.size = 15; }
  })`;
  const page = await show(
    `${SCRIPT}<script>${subclass}</script><big-game size="9" controls="all"></big-game>`,
  );
  assert.equal(await page.$eval('big-game', ({ game }) => game.size), 9);
  await page.click('big-game >>> [part~=settings]');
  await page.select('big-game >>> [name=size]', '4');
  assert.deepEqual(await page.$eval('big-game', (game) => game.save().replaced), { size: '9' });
});

it('a reset stays reset on a page that Back brings out of the cache', async () => {
  serve('/next.html', htmlPage(GAME));
  const page = await show(`${GAME}<a href="next.html">Next</a>`);
  await winTwice(page);
  await page.evaluate('window.wasCached = true');
  await Promise.all([page.waitForNavigation(), page.click('a')]);
  await read(page, (game) => game.resetScore());
  await page.click(part('settings'));
  await page.select('tic-tac-toe >>> [name=size]', '4');
  await page.goBack();
  assert.equal(await page.evaluate('window.wasCached'), true);
  await page.click(part('settings'));
  await page.select('tic-tac-toe >>> [name=size]', '3');
  assert.deepEqual([await read(page, ({ score }) => score.X), await storedScore(page)], [0, 0]);
});

for (const [how, remember] of Object.entries({
  'by its button': `button.onclick = () => (game.size = localStorage.size = 3)`,
  'by settings-change': `button.onclick = () => (game.size = localStorage.size = 3);
    game.addEventListener('settings-change', ({ detail }) => (localStorage.size = detail.settings.size))`,
})) {
  it(`a page that remembers its own setting ${how} is not overruled`, async () => {
    const page = await show(`${GAME}<button>3 × 3</button><script>
      const [game, button] = document.querySelectorAll('tic-tac-toe, button');
      game.size = localStorage.size ?? 3;
      ${remember}</script>`);
    async function choose(size) {
      await page.click(part('settings'));
      await page.select('tic-tac-toe >>> [name=size]', size);
    }
    async function sizeAfterReload() {
      await page.reload();
      return read(page, ({ size }) => size);
    }
    for (const goBack of [() => page.click('button'), () => choose('3')]) {
      await choose('4');
      assert.equal(await sizeAfterReload(), 4);
      await goBack();
      await page.click(`${part('cell')}[aria-disabled=false]`);
      assert.equal(await sizeAfterReload(), 3);
    }
  });
}
