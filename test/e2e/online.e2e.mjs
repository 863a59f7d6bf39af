// Runs online/ in a project of its own, made by the commands of docs/online.md.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { on, once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, beforeEach, it } from 'node:test';
import puppeteer from 'puppeteer-core';
import { WebSocket } from 'ws';
import { findBrowser } from '../../scripts/browser.mjs';
import { snippetsUnder } from './snippets.mjs';
import { cell, read, ROOT, run, scratchFolder } from './support.mjs';

const scratch = scratchFolder();
const project = join(scratch, 'my-game');
const roomsFile = join(project, 'rooms.json');
const commands = snippetsUnder('online.md', 'In your own project')[0].trim().split('\n');
const serverArgs = commands.pop().split(' ').slice(1);
const faults = [];
let browser, server, origin;

async function start(port = '0') {
  server = spawn(process.execPath, serverArgs, {
    cwd: project,
    env: { PORT: port },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const greeting = await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
  [origin] = `${greeting}`.match(/http:\/\/127\.0\.0\.1:\d+/);
}
const crash = () => server.kill('SIGKILL') && once(server, 'exit');
const startAgain = () => start(new URL(origin).port);

before(async () => {
  // A stand-in for the clone, already built, so that packing has no script to run.
  const clone = join(scratch, 'clone');
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  for (const name of ['online', 'dist']) {
    cpSync(join(ROOT, name), join(clone, name), { recursive: true });
  }
  writeFileSync(join(clone, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const quickly = 'export npm_config_prefer_offline=true npm_config_audit=false';
  run('sh', ['-ec', [quickly, ...commands].join('\n')], clone);
  browser = await puppeteer.launch(await findBrowser(['chrome']));
});
beforeEach(() => start());
afterEach(async () => {
  for (const context of browser.browserContexts().slice(1)) await context.close();
  await crash();
  rmSync(roomsFile, { force: true });
  assert.deepEqual(faults.splice(0), []);
});
after(() => browser.close());

const until = (page, condition, value) => page.waitForFunction(condition, { polling: 20 }, value);
const says = (page, text) =>
  until(page, (text) => document.querySelector('#note').textContent.includes(text), text);
const sees = (page, moves) =>
  until(
    page,
    (moves) => `${document.querySelector('tic-tac-toe').game.moves}` === moves,
    `${moves}`,
  );

/** Opens a tab, by default in a browser that has never been here. */
async function enter(url, greeting, { context, onLoad = () => {} } = {}) {
  const page = await (context ?? (await browser.createBrowserContext())).newPage();
  page.on('pageerror', (error) => faults.push(error.message));
  await page.evaluateOnNewDocument(onLoad);
  await page.goto(url);
  await says(page, greeting);
  return page;
}

async function host(options) {
  const x = await enter(origin, 'Play a friend', options);
  await Promise.all([x.waitForNavigation(), x.click('#start button')]);
  await says(x, 'You play X. Nobody has joined');
  return [x, await x.$eval('#link', ({ value }) => value)];
}

/** The two take these cells in turn, and each move must reach the other. */
async function takeTurns([mover, other], cells) {
  for (const index of cells) {
    const moves = await read(mover, ({ game }) => game.moves);
    await mover.click(cell(index));
    await sees(other, [...moves, index]);
    [mover, other] = [other, mover];
  }
}

it('two play and agree on a rematch while a third watches, through closed tabs and restarts', async () => {
  const [x, link] = await host();
  await x
    .browserContext()
    .overridePermissions(origin, ['clipboard-read', 'clipboard-sanitized-write']);
  await x.click('#copy');
  await x.waitForSelector('#copy::-p-text(Copied)');
  assert.equal(await x.evaluate(() => navigator.clipboard.readText()), link);
  await enter(link, 'You play X. Nobody', { context: x.browserContext() }).then((tab) =>
    tab.close(),
  );

  let o = await enter(link, 'You play O');
  const watcher = await enter(link, 'You are watching');
  await watcher.click(cell(8));
  await o.click(cell(8));
  await takeTurns([x, o], [0, 3]);

  const context = o.browserContext();
  await o.close();
  await says(x, 'O is away');
  await crash();
  await says(watcher, 'Reconnecting');
  await startAgain();
  await says(watcher, 'You are watching. O is away');
  await says(x, 'You play X. O is away');
  await takeTurns([x, watcher], [1]);
  o = await enter(link, 'You play O', { context });
  await sees(o, [0, 3, 1]);
  await takeTurns([o, x], [4, 2]);

  await x.locator('#again').click();
  await x.click('#again');
  await says(o, 'X wants a rematch');
  await crash();
  await says(o, 'Reconnecting');
  await startAgain();
  await says(o, 'X wants a rematch');
  await says(watcher, 'X wants a rematch');
  await sees(watcher, [0, 3, 1, 4, 2]);
  assert.ok(await watcher.$('#again[hidden]'));
  await o.click('#again');
  for (const page of [x, o]) await sees(page, []);
  await takeTurns([o, x], [4]);
  await sees(watcher, [4]);
  for (const page of [x, o, watcher]) {
    assert.deepEqual(await read(page, ({ game, score }) => [game.board[4], score]), [
      'O',
      { X: 1, O: 0, ties: 0 },
    ]);
  }
  await sees((await host())[0], []);
});

it('a first connection that drops before its answer is read costs no seat', async () => {
  function onLoad() {
    const Native = WebSocket;
    window.WebSocket = function (url) {
      window.WebSocket = Native;
      const socket = new Native(url);
      socket.addEventListener('message', (event) => {
        event.stopImmediatePropagation();
        socket.close();
      });
      return socket;
    };
  }
  const [x, link] = await host({ onLoad });
  const o = await enter(link, 'You play O', { onLoad });
  await takeTurns([x, o], [0, 4]);
});

it('a page takes back a move that the server refuses, and leaves a server that goes silent', async () => {
  const [x, link] = await host();
  const o = await enter(link, 'You play O');
  await takeTurns([x, o], [0]);
  await read(x, (game) => (game.seat = 'O'));
  await x.click(cell(8));
  await says(x, 'not your turn');
  await sees(x, [0]);

  server.kill('SIGSTOP');
  await says(o, 'Reconnecting');
  server.kill('SIGCONT');
  await says(o, 'You play O');
  await takeTurns([o, x], [4]);
});

it('a link to no room says so, and offers a new one', async () => {
  const page = await enter(`${origin}/?room=typo`, 'no such room');
  await Promise.all([page.waitForNavigation(), page.click('#start button')]);
  await says(page, 'You play X');
});

const newCookie = async () => (await fetch(origin)).headers.get('set-cookie').split(';')[0];
const post = (headers) =>
  fetch(origin, { method: 'POST', redirect: 'manual', headers: { origin, ...headers } });

function connect(room, cookie, options) {
  const url = `${origin.replace('http', 'ws')}/${room}`;
  const socket = new WebSocket(url, { origin, headers: { cookie }, ...options });
  const messages = on(socket, 'message', { signal: AbortSignal.timeout(30_000) });
  const closed = new Promise((resolve) => socket.on('close', (...why) => resolve(why.join(' '))));
  /** The next news that passes the test. */
  async function next(test = () => true) {
    for (;;) {
      const text = `${(await messages.next()).value[0]}`;
      if (text && test(JSON.parse(text))) return JSON.parse(text);
    }
  }
  return { socket, cookie, next, closed };
}

/** A room with both seats taken, by sockets with no page. */
async function seated(optionsOfO) {
  const cookie = await newCookie();
  const room = (await post({ cookie })).headers.get('location');
  const [x, o] = [connect(room, cookie), connect(room, await newCookie(), optionsOfO)];
  await Promise.all([x, o].map(({ next }) => next(({ away }) => !away.length)));
  return { room, x, o };
}

it('the server names the cause of each refusal, and keeps the match', async () => {
  const { room, x, o } = await seated();
  async function refuses({ socket, next }, text, cause) {
    socket.send(text);
    const { error, match } = await next(({ error }) => error);
    assert.match(error, cause);
    assert.deepEqual(match.moves, [4]);
  }
  const watcher = connect(room, await newCookie());
  const news = JSON.stringify(await watcher.next());
  for (const { cookie } of [x, o]) assert.ok(!news.includes(cookie.split('=')[1]));
  x.socket.send('{"type":"move","cell":4}');

  await refuses(x, '{"type":"move","cell":0}', /not your turn/);
  await refuses(watcher, '{"type":"move","cell":0}', /watching/);
  await refuses(o, '{"type":"move","cell":4}', /taken/);
  await refuses(o, '{"type":"rematch"}', /not over/);
  for (const value of [9, -1, 0.5, '0', null, [0], {}, undefined]) {
    await refuses(o, JSON.stringify({ type: 'move', cell: value }), /not one of 0 to 8/);
  }
  for (const text of ['null', '7', '[]', '{"type":"undo"}'])
    await refuses(o, text, /move or a rematch/);
  for (const text of ['', 'move', Buffer.of(255, 0)]) await refuses(o, text, /JSON/);

  // A folder in the way makes the write fail.
  mkdirSync(`${roomsFile}.new`);
  await refuses(o, '{"type":"move","cell":0}', /EISDIR/);
  rmdirSync(`${roomsFile}.new`);

  o.socket.send('{"type":"move","cell":0}'.padEnd(257));
  assert.match(await o.closed, /^1009/);
  for (let count = 0; count < 101; count++) watcher.socket.send('{}');
  assert.match(await watcher.closed, /Too many messages/);
  await refuses(x, '{"type":"move","cell":0}', /not your turn/);
});

it('drops a connection that answers no ping, and keeps one that does', async () => {
  const { x, o } = await seated({ autoPong: false });
  assert.deepEqual((await x.next()).away, ['O']);
  await o.closed;
});

it('refuses other origins and browsers with no cookie, and serves only its page', async () => {
  const { room, x } = await seated();
  const { cookie } = x;
  for (const other of ['http://127.0.0.1', `${origin}0`, 'null', '']) {
    assert.equal((await post({ cookie, origin: other })).status, 403);
    await assert.rejects(connect(room, cookie, { origin: other }).next(), /403/);
  }
  assert.match(await (await post()).text(), /Allow cookies/);
  assert.match(await connect(room, '').closed, /Allow cookies/);
  for (const path of ['rooms.json', 'server.mjs']) {
    assert.equal((await fetch(`${origin}/${path}`)).status, 404);
  }
});

it('turns the 51st watcher away, but never a player', async () => {
  const { room, o } = await seated();
  const cookie = await newCookie();
  for (let count = 0; count < 50; count++) await connect(room, cookie).next();
  assert.match(await connect(room, cookie).closed, /full/);
  assert.equal((await connect(room, o.cookie).next()).seat, 'O');
});

it('holds 1,000 rooms, and forgets only those that are a week old', async () => {
  const { x } = await seated();
  await crash();
  const [[, room]] = JSON.parse(readFileSync(roomsFile, 'utf8'));
  const aged = (days) => ({ ...room, savedAt: Date.now() - days * 86_400_000 });
  const rooms = Array.from({ length: 1000 }, (_, id) => [`${id}`, aged(id ? 6.9 : 7.1)]);
  writeFileSync(roomsFile, JSON.stringify(rooms));
  await start();
  assert.equal((await post({ cookie: x.cookie })).status, 303);
  assert.match(await (await post({ cookie: x.cookie })).text(), /Every room is taken/);
  assert.match(await connect('?room=0', x.cookie).closed, /no such room/);
  const kept = connect('?room=1', x.cookie);
  await kept.next();
  kept.socket.send('{"type":"move","cell":4}');
  assert.deepEqual((await kept.next()).match.moves, [4]);
});

it('does not start over a damaged file, and leaves it as it is', () => {
  writeFileSync(roomsFile, '[["a",');
  const options = { cwd: project, env: { PORT: '0' }, encoding: 'utf8', timeout: 30_000 };
  assert.match(
    spawnSync(process.execPath, serverArgs, options).stderr,
    /rooms\.json cannot be read/,
  );
  assert.equal(readFileSync(roomsFile, 'utf8'), '[["a",');
});
