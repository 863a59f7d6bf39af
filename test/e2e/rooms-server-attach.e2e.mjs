// attachRooms on a server that has other work to do.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { it } from 'node:test';
import Sqlite from 'libsql';
import { Server } from 'socket.io';
import { attachRooms } from 'tic-tac-toe-element/server';
import { WebSocket, WebSocketServer } from 'ws';
import {
  afterTest,
  CLASSIC,
  listen,
  newFolder,
  pair,
  start,
  takeTurns,
  until,
  visitor,
  X_WINS,
} from './rooms-support.mjs';
import { ROOT } from './support.mjs';

/** Answers each request with its path and body. */
const echoServer = () =>
  createServer(async (asked, response) => response.end(`${asked.url} ${await text(asked)}`));

async function attach(server, options) {
  const database = join(newFolder(), 'rooms.db');
  const rooms = await attachRooms(server, { database, ...options });
  afterTest(() => rooms.close());
  return { ...rooms, database };
}

async function hosted(options) {
  const server = echoServer();
  return { ...(await attach(server, options)), ...(await listen(server)) };
}

it('leaves every route to the host, even a request that offers to upgrade', async () => {
  const { url } = await hosted();
  for (const path of ['/', '/rooms', '/rooms/12', '/rooms/socket.io.js']) {
    assert.equal(await (await fetch(url + path)).text(), `${path} `);
  }
  const headers = { connection: 'upgrade', upgrade: 'h2c' };
  const [answer] = await once(
    request(`${url}/api`, { method: 'POST', headers }).end('hi'),
    'response',
  );
  assert.equal(await text(answer), '/api hi');
});

for (const order of ['before', 'after']) {
  it(`shares its port with a ws server that came ${order} it, and closes alone`, async () => {
    const server = echoServer();
    const addChat = () =>
      new WebSocketServer({ server, path: '/play/chat' }).on('connection', (socket) =>
        socket.on('message', (message) => socket.send(message)),
      );
    if (order === 'before') addChat();
    const rooms = await attach(server, { path: '/play' });
    if (order === 'after') addChat();
    const host = await listen(server);
    const chat = new WebSocket(`${host.url}/play/chat`);
    await once(chat, 'open');
    const [x, o] = await pair(host, { path: '/play' });
    await takeTurns([x, o], X_WINS);

    await Promise.all([rooms.close(), rooms.close()]);
    await until(() => x.socket.disconnected);
    assert.equal(await visitor(host, { path: '/play' }).isLetIn, false);
    chat.send('still here');
    const [echo] = await once(chat, 'message');
    assert.equal(`${echo}`, 'still here');
    assert.equal(await (await fetch(host.url)).text(), '/ ');

    await attach(server, { path: 'play/', database: rooms.database });
    const back = visitor(host, { path: '/play', secret: x.secret });
    assert.deepEqual(await back.open(x.room.id), { room: x.room });
  });
}

it("shares its port with the host's own Socket.IO", async () => {
  const server = echoServer();
  const own = new Server(server);
  own.on('connection', (socket) =>
    socket.on('shout', (word, answer) => answer(word.toUpperCase())),
  );
  afterTest(() => own.close());
  await attach(server);
  const host = await listen(server);
  await takeTurns(await pair(host), [0]);
  assert.equal(await visitor(host, { path: '/socket.io' }).send('shout', 'hi'), 'HI');
});

it('says what it needs when given an app in place of its server', async () => {
  const app = Object.assign(() => {}, { listen() {} });
  await assert.rejects(attachRooms(app), /app\.listen\(\)/);
});

it('calls onGameOver once for a win, a resignation and a tie', async () => {
  const games = [];
  const [x, o] = await pair(await hosted({ onGameOver: (game) => games.push(game) }));
  const tie = [4, 0, 8, 2, 1, 7, 3, 5, 6];
  await takeTurns([x, o], X_WINS);
  await x.act('move', { step: 4, cell: 2 });
  await Promise.all([x.act('rematch'), o.act('rematch')]);
  await until(() => x.room.round === 2 && o.room.round === 2);
  await takeTurns([o, x], [4]);
  await Promise.all([x.act('resign'), x.act('resign')]);
  await takeTurns([x, o], tie);
  const room = { room: x.room.id, rules: CLASSIC, names: { X: 'Ana', O: 'Bo' } };
  assert.deepEqual(games, [
    { ...room, round: 1, opener: 'X', moves: X_WINS, winner: 'X', resigned: false },
    { ...room, round: 2, opener: 'O', moves: [4], winner: 'O', resigned: true },
    { ...room, round: 3, opener: 'X', moves: tie, winner: null, resigned: false },
  ]);
});

it('logs an onGameOver that fails, waits for none, and plays on', async (t) => {
  const logged = t.mock.method(console, 'error', () => {});
  for (const onGameOver of [
    () => assert.fail('thrown'),
    async () => assert.fail('rejected'),
    () => new Promise(() => {}),
  ]) {
    const [x, o] = await pair(await hosted({ onGameOver }));
    await takeTurns([x, o], X_WINS);
    assert.equal((await x.act('rematch')).room.offer.by, 'X');
  }
  const lines = logged.mock.calls.map((call) => call.arguments[0]);
  assert.match(lines.join('\n'), /^.*onGameOver failed.*thrown\n.*onGameOver failed.*rejected$/);
});

it('spares an old invitation from a flood while its inviter is waiting', async (t) => {
  const timers = t.mock.method(globalThis, 'setInterval');
  const host = await hosted();
  const [sweep] = timers.mock.calls.find((call) => call.arguments[1] === 60_000).arguments;
  const [waiting, gone] = [visitor(host), visitor(host)];
  await Promise.all([waiting.create(), gone.create()]);
  gone.socket.close();
  new Sqlite(host.database).exec(`
    WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 100000)
    INSERT INTO tic_tac_toe_rooms SELECT n, 1, ${Date.now() * 2}, ${Date.now()}, '' FROM numbers`);
  await waiting.open();
  await sweep();
  assert.equal((await waiting.open()).refusal, undefined);
  assert.equal((await visitor(host).open(gone.room.id)).refusal, 'no-room');
});

it("serves rooms beside the demo's pages, but not their database", async () => {
  const cwd = newFolder();
  symlinkSync(join(ROOT, 'site'), join(cwd, 'site'));
  const demo = await start(
    {},
    { cwd, argv: [process.execPath, join(ROOT, 'scripts/serve-demo.mjs')] },
  );
  await takeTurns(await pair(demo), [0]);
  assert.match(await (await fetch(demo.url)).text(), /<tic-tac-toe/);
  assert.equal((await fetch(`${demo.url}/demo-rooms.db`)).status, 404);
});
