// The command's ready page.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { accept, invite, pressInTurn, roomPart, untilState, usePhones } from './phones.mjs';
import { newFolder, proxy, start, until } from './rooms-support.mjs';
import { part, read, ROOT } from './support.mjs';

const phone = usePhones();

const overflows = (page) => page.evaluate(() => document.documentElement.scrollWidth > 320);

it('lets the inviter pick the game, behind a proxy, with or without the last slash', async () => {
  const front = await proxy(await start());
  const x = await phone(`${front.url}/game`, { language: 'es-MX' });
  await until(() => x.$eval(roomPart('invite'), ({ innerText }) => /amigo/.test(innerText)));
  await x.locator(part('settings')).click();
  await x.select('tic-tac-toe >>> select[name=size]', '15');
  assert.equal(await overflows(x), false);
  const link = await invite(x);
  const o = await accept(await phone(link.replace('/game?', '/game/?'), { language: 'ar' }));
  await pressInTurn([x, o], [224, 0]);
  assert.deepEqual([await overflows(x), await overflows(o)], [false, false]);
  assert.equal(await read(o, (board) => board.matches(':dir(rtl)')), true);
});

it("is in the first of the visitor's languages that there is a file for", async () => {
  const { url } = await start();
  const files = readdirSync(join(ROOT, 'dist/locales')).filter((file) => file.endsWith('.js'));
  for (const [wanted, language = wanted] of [
    ...files.map((file) => [file.replace('.js', '')]),
    ['tlh, DE-at;q=0.9, en;q=0.8', 'de'],
    ['en-GB,es;q=0.9', 'en'],
    ['zh-tw', 'zh-Hant'],
    ['zh-CN', 'zh'],
    ['*, "><script>', 'en'],
  ]) {
    const page = await fetch(url, { headers: { 'accept-language': wanted } });
    assert.match(await page.text(), new RegExp(`<html lang="${language}">`));
  }
});

it('serves its scripts, once, and no other file', async () => {
  const { url } = await start();
  const script = await fetch(`${url}/locales/es.js`);
  assert.equal(await script.text(), readFileSync(join(ROOT, 'dist/locales/es.js'), 'utf8'));
  const headers = { 'if-none-match': script.headers.get('etag') };
  assert.equal((await fetch(script.url, { headers })).status, 304);
  for (const path of ['rooms.db', 'rooms.json', 'lib/entries/command.js', 'locales/..%2Fcore.js']) {
    assert.equal((await fetch(`${url}/${path}`)).status, 404, path);
  }
});

it('opens a released link, with the seat that its cookie holds', async () => {
  const ROOMS_FILE = join(ROOT, 'test/fixtures/rooms/rooms-0e10c67.json');
  const [[id, { players }]] = JSON.parse(readFileSync(ROOMS_FILE, 'utf8'));
  const { url } = await start({ ROOMS_FILE, DATABASE_URL: join(newFolder(), 'rooms.db') });
  const pages = [];
  for (const value of [players.O, players.X]) {
    pages.push(await phone(`${url}/?room=${id}`, { cookie: { name: 'ttt-player', value } }));
    await untilState(pages.at(-1), 'playing');
  }
  await pressInTurn(pages, [8]);
  assert.deepEqual(await read(pages[1], ({ game }) => game.moves), [4, 0, 8]);
});
