import assert from 'node:assert/strict';
import { it } from 'node:test';
import { bundleApp } from '../hosts/tools.mjs';
import { part, playToTheEnd, useBrowser } from './support.mjs';

const { show, serve } = useBrowser();

// Slow enough that the app renders many times during each request.
const BOT = `window.requests = 0;
  window.slowBot = async ({ board }) => {
    window.requests++;
    await new Promise((resolve) => setTimeout(resolve, 60));
    return board.lastIndexOf(null);
  };`;

for (const app of ['react-app.jsx', 'vue-app.js', 'svelte-app.js']) {
  it(`${app} passes settings, renders often and hears game-over`, async () => {
    serve('/app.js', await bundleApp(`import 'tic-tac-toe-element'; import './${app}';`));
    const page = await show(
      `<main></main><script>${BOT}</script><script type="module" src="app.js"></script>`,
    );
    await playToTheEnd(page);
    await page.waitForFunction(() => document.querySelector('output').textContent === 'X wins');
    assert.deepEqual(await page.$eval('tic-tac-toe', ({ game }) => game.moves), [0, 15, 1, 14, 2]);
    assert.equal(await page.evaluate('requests'), 2);
    const status = await page.$eval(part('status'), ({ textContent }) => textContent);
    assert.match(status, /Ann wins after \d\d+ renders/);
  });
}
