import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { bundle } from '../hosts/tools.mjs';
import { part, playToTheEnd, ROOT, useBrowser } from './support.mjs';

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
    const flags = [
      '__VUE_OPTIONS_API__',
      '__VUE_PROD_DEVTOOLS__',
      '__VUE_PROD_HYDRATION_MISMATCH_DETAILS__',
    ];
    const define = Object.fromEntries(flags.map((flag, index) => [flag, String(index === 0)]));
    const entry = `import '../../dist/lib/index.js'; import './${app}';`;
    serve('/app.js', await bundle(entry, join(ROOT, 'test/hosts'), { define }));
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
