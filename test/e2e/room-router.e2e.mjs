// A room in an app whose router owns the address.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { bundleApp } from '../hosts/tools.mjs';
import { invite, SCRIPT, site, visit } from './room-pages.mjs';
import { visitor } from './rooms-support.mjs';

/** A Vue app in history mode, with a room on its first route. */
async function vueSite(bindings = '') {
  const room = `<tic-tac-toe-room ${bindings}><tic-tac-toe /></tic-tac-toe-room>`;
  const app = await bundleApp(`
    import { createApp } from 'vue/dist/vue.esm-bundler.js';
    import { createRouter, createWebHistory } from 'vue-router';
    const routes = [
      { path: '/', component: { template: ${JSON.stringify(room)} } },
      { path: '/about', component: { template: '<h1>About</h1>' } },
    ];
    window.router = createRouter({ history: createWebHistory(), routes });
    const app = createApp({ template: '<router-link to="/about">About</router-link><router-view />' });
    app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith('tic-tac-toe');
    app.use(window.router).mount('main');`);
  return site(`<main></main>${SCRIPT}<script type="module" src="app.js"></script>`, {
    scripts: { '/app.js': app },
  });
}

const searchOf = ({ page }) => page.evaluate('location.search');

async function thereAndBack({ page }) {
  await page.click('a');
  await page.waitForSelector('h1');
  await page.evaluate('history.back()');
}

it('is open again after a router’s link and Back, unless the player had left', async () => {
  const x = await invite((await vueSite()).url);
  const id = await x.id();
  await thereAndBack(x);
  await x.is('waiting');
  assert.equal(await searchOf(x), `?room=${id}`);

  await x.press('leave');
  await thereAndBack(x);
  await x.offers('invite game-link drop');
  assert.equal(await searchOf(x), '');
});

it('follows a router’s links between rooms, when it is bound to the route', async () => {
  const server = await vueSite(
    `:room="$route.query.room"
    @room-change="$router.replace({ query: { room: $event.detail.room ?? undefined } })"`,
  );
  const x = await visit(server.url);
  for (const name of ['Ana', 'Bo']) {
    const { room } = await visitor(server).create(undefined, name);
    await x.page.evaluate((room) => window.router.push({ query: { room } }), room.id);
    await x.says(`${name} invites you to play.`);
  }
  await x.press('leave');
  await x.reaches(() => searchOf(x), '');
  await x.press('invite');
  await x.is('waiting');
  await x.reaches(() => searchOf(x), `?room=${await x.id()}`);
  await thereAndBack(x);
  await x.is('waiting');
});
