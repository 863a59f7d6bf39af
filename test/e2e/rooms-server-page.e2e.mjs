// The command's ready page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { it } from 'node:test';
import { accept, invite, pressInTurn, roomPart, untilState, usePhones } from './phones.mjs';
import { freePort, listen, newFolder, proxy, start, until } from './rooms-support.mjs';
import { htmlPage, part, read, ROOT } from './support.mjs';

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

it('plays a page of another origin, both in ORIGINS, behind a proxy that drops Upgrade', async () => {
  const PORT = await freePort();
  const front = await proxy({ url: `http://127.0.0.1:${PORT}` }, { passesUpgrades: false });
  const body = `<script src="${front.url}/game/tic-tac-toe-room.js"></script>
    <tic-tac-toe-room server="${front.url}/game/rooms"><tic-tac-toe></tic-tac-toe></tic-tac-toe-room>`;
  const other = await listen(createServer((_, response) => response.end(htmlPage(body))));
  await start({ PORT, ORIGINS: `${front.url},${other.url}` });
  const x = await phone(`${front.url}/game/`);
  const o = await accept(await phone(other.url + new URL(await invite(x)).search));
  await pressInTurn([x, o], [4, 0]);
});

it("is in the first of the visitor's languages that there is a script for", async () => {
  const { url } = await start();
  for (const [language, expected] of [
    ['tlh,de-AT,en', 'de'],
    ['en-GB,es', 'en'],
    ['zh-TW', 'zh-Hant'],
    ['zh-CN', 'zh'],
    ['tlh', 'en'],
  ]) {
    const page = await phone(url, { language });
    assert.equal(await page.$eval('html', ({ lang }) => lang), expected);
    const title = await page.title();
    assert.equal(title === 'Play a friend', expected === 'en');
    await until(() => page.$eval(roomPart('invite'), (it, title) => it.innerText === title, title));
  }
});

it('serves its scripts, compressed and only once, and no other file', async () => {
  const { url } = await start();
  for (const [file, encoding] of [
    ['tic-tac-toe-room.js', 'gzip'],
    ['locales/zh-Hant.js', null],
  ]) {
    const script = await fetch(`${url}/${file}`);
    assert.equal(script.headers.get('content-encoding'), encoding);
    assert.match(script.headers.get('content-type'), /javascript/);
    assert.equal(await script.text(), readFileSync(join(ROOT, 'dist', file), 'utf8'));
    const headers = { 'if-none-match': script.headers.get('etag') };
    assert.equal((await fetch(script.url, { headers })).status, 304);
    assert.equal((await fetch(script.url, { headers: { range: 'bytes=9-5' } })).status, 200);
  }
  const others = ['rooms.db', 'lib/entries/command.js', 'locales/..%2Fcore.js', 'locales/xx.js'];
  for (const path of [...others, '%', '/', '/?EIO=4', '%00']) {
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
