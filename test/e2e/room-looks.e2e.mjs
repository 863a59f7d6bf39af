// A room on a small phone, in every language.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { TRANSLATIONS } from '../support/languages.js';
import { assertFitsAndPassesAxe } from './demo-support.mjs';
import { invite, linkAt, PHONE, roomWith, site, visit } from './room-pages.mjs';
import { enter, until, visitor } from './rooms-support.mjs';
import { part, ROOT } from './support.mjs';

const body = `<style>:root { color-scheme: light dark; background: Canvas }</style>
  ${TRANSLATIONS.map((name) => `<script src="locales/${name}.js"></script>`).join('')}
  <main><h1>Game</h1>${roomWith('controls="all"')}</main>`;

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
  await check('name leave link copy');
  const friend = await enter(server, await x.id());
  await friend.act('join', { name: 'سلمى' });
  const steady = await check('name show-link leave');
  await x.play(4);
  assert.deepEqual(await check('takeback resign name show-link leave'), steady);
  await until(() => friend.room.step === 1);
  await friend.act('move', { cell: 0 });
  await friend.act('takeback');
  assert.deepEqual(await check('accept decline resign name show-link leave'), steady);
  await x.press('resign');
  assert.deepEqual(await check('accept decline cancel resign name show-link leave'), steady);
  await x.press('resign');
  await x.press('show-rules');
  await x.page.select(`${x.control('rules')} [name=size]`, '15');
  await check('rematch show-rules name show-link leave');
  await x.press('leave');
  await check('invite game-link drop');

  const other = visitor(server);
  await other.create(undefined, 'W'.repeat(40));
  await x.page.goto(linkAt(server, other.room.id));
  await check('name join claim leave');
  await (await enter(server, other.room.id)).act('join', { name: '' });
  await check('claim claim leave link copy');
});

const boxOf = ({ page }, selector) =>
  page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());

it('keeps its controls clear of a board that the page has wrapped', async () => {
  const wrapped = roomWith('size="15"').replace(/<tic-tac-toe .*toe>/, '<div>$&</div>');
  const x = await invite((await site(wrapped)).url, { viewport: { width: 600, height: 560 } });
  const [score, note] = [await boxOf(x, part('score')), await boxOf(x, x.control('note'))];
  assert.ok(score.bottom <= note.top);
});

it('shows Play a friend under a large board on a laptop, without scrolling', async () => {
  const { url } = await site(roomWith('size="15" controls="all"'));
  const x = await visit(url, { viewport: { width: 1366, height: 650 } });
  await x.offers('invite');
  assert.ok((await boxOf(x, x.control('invite'))).bottom <= 650);
});

const SCREENS = {
  'a small phone': [320, 568],
  'a phone held sideways': [667, 375],
  'a laptop': [1366, 650],
};

for (const [screen, [width, height]] of Object.entries(SCREENS)) {
  it(`shows whatever waits for an answer on ${screen}, and holds the board still on Join`, async () => {
    const server = await site(roomWith('size="15" controls="all"'));
    const friend = visitor(server);
    await friend.create({ variant: 'classic', size: 15, winLength: 5 });
    const o = await visit(linkAt(server, friend.room.id), { viewport: { width, height } });
    async function seesAll(...names) {
      for (const name of ['note', ...names]) {
        const isInView = ({ top, bottom, right }) => top >= 0 && bottom <= height && right <= width;
        await o.reaches(() => boxOf(o, o.control(name)).then(isInView), true);
      }
    }
    await seesAll('join');
    const board = await boxOf(o, part('board'));
    await o.press('join');
    await o.is('playing');
    assert.deepEqual(await boxOf(o, part('board')), board);

    await o.page.evaluate('scrollTo(0, 0)');
    await friend.act('move', { cell: 112 });
    await friend.act('takeback');
    await seesAll('accept', 'decline');
    await o.page.evaluate('scrollTo(0, 0)');
    await friend.act('resign');
    await seesAll('rematch');
  });
}
