// A room on a small phone, in every language.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { TRANSLATIONS } from '../support/languages.js';
import { assertFitsAndPassesAxe } from './demo-support.mjs';
import { linkAt, PHONE, roomWith, site, visit } from './room-pages.mjs';
import { enter, until, visitor } from './rooms-support.mjs';
import { ROOT } from './support.mjs';

const body = `<style>:root { color-scheme: light dark; background: Canvas }</style>
  ${TRANSLATIONS.map((name) => `<script src="locales/${name}.js"></script>`).join('')}
  <main><h1>Game</h1>${roomWith()}</main>`;

/** How the room is laid out in each language. */
const layoutsOf = (host, fontSize = '') =>
  host.room(
    async (room, languages, fontSize) => {
      const layouts = [];
      room.style.fontSize = fontSize;
      for (const language of [...languages, 'en']) {
        room.lang = language;
        await new Promise(setTimeout);
        const boxes = [...room.shadowRoot.querySelectorAll('[part]')];
        const leave = room.shadowRoot.querySelector('[part~=leave]');
        layouts.push({
          language,
          fits:
            document.documentElement.scrollWidth <= 320 &&
            boxes.every((box) => box.localName === 'input' || box.scrollWidth <= box.clientWidth),
          isRightToLeft: boxes[0].matches(':dir(rtl)'),
          leaveTop: leave?.getBoundingClientRect().top,
        });
      }
      room.style.fontSize = '';
      return layouts;
    },
    TRANSLATIONS,
    fontSize,
  );

it('is tested, as the board is, in every language that is built', () => {
  const built = readdirSync(join(ROOT, 'dist/locales')).filter((file) => file.endsWith('.js'));
  assert.deepEqual(TRANSLATIONS.map((name) => `${name}.js`).sort(), built.sort());
});

it('fits, follows the language’s direction and passes axe in each state, and holds still in a game', async () => {
  const server = await site(body);
  const x = await visit(server.url, { viewport: { ...PHONE, hasTouch: false, isMobile: false } });
  async function check(parts) {
    await x.offers(parts);
    const layouts = await layoutsOf(x);
    for (const { language, fits } of [...layouts, ...(await layoutsOf(x, '200%'))])
      assert.ok(fits, `${parts} in ${language}`);
    const direction = (name) => layouts.find(({ language }) => language === name).isRightToLeft;
    assert.deepEqual([direction('ar'), direction('de')], [true, false]);
    await assertFitsAndPassesAxe(x.page);
    return layouts.map(({ language, leaveTop }) => `${language} ${leaveTop}`);
  }

  await check('invite');
  await x.press('invite');
  const steady = await check('link copy name leave');
  const friend = await enter(server, await x.id());
  await friend.act('join', { name: 'سلمى' });
  assert.deepEqual(await check('name show-link leave'), steady);
  await x.play(4);
  assert.deepEqual(await check('takeback resign name show-link leave'), steady);
  await until(() => friend.room.step === 1);
  await friend.act('move', { cell: 0 });
  await friend.act('takeback');
  friend.socket.close();
  assert.deepEqual(await check('accept decline resign name show-link leave free'), steady);

  const other = visitor(server);
  await other.create(undefined, 'W'.repeat(40));
  await x.page.goto(linkAt(server, other.room.id));
  await check('name join leave');
  await (await enter(server, other.room.id)).act('join', { name: '' });
  await check('link copy leave');
});
