// attachRooms on a server that has other work to do.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, symlinkSync } from 'node:fs';
import { createServer, request } from 'node:http';
import https from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { it } from 'node:test';
import { Server } from 'socket.io';
import { attachRooms } from 'tic-tac-toe-element/server';
import { WebSocket, WebSocketServer } from 'ws';
import {
  afterTest,
  CLASSIC,
  listen,
  newFolder,
  pair,
  rawSocket,
  start,
  takeTurns,
  until,
  visitor,
  X_WINS,
} from './rooms-support.mjs';
import { ROOT, run } from './support.mjs';

/** Answers each request with its path and body. */
const echoServer = () =>
  createServer(async (asked, response) => response.end(`${asked.url} ${await text(asked)}`));

function selfSigned() {
  const folder = newFolder();
  const words = 'req -x509 -newkey ed25519 -nodes -subj /CN=localhost -keyout key -out cert';
  run('openssl', words.split(' '), folder);
  return { key: readFileSync(join(folder, 'key')), cert: readFileSync(join(folder, 'cert')) };
}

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

/** What the host makes of a POST that offers to upgrade, as `curl --http2` does. */
async function offerH2c(url, body, send = request) {
  const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
  const asked = send(url, { method: 'POST', headers, rejectUnauthorized: false });
  asked.write(body);
  const [answer] = await once(asked.end('!'), 'response');
  return text(answer);
}

it("leaves the host every route but Socket.IO's, even at the rooms' own path", async () => {
  const { url } = await hosted();
  for (const path of ['/', '/rooms', '/rooms/?page=2', '/rooms/12?EIO=4', '/rooms/socket.io.js']) {
    assert.equal(await (await fetch(url + path)).text(), `${path} `);
  }
});

for (const scheme of ['http', 'https']) {
  it(`hands an ${scheme} host a request that offers h2c, with its headers and body`, async () => {
    const echo = async (asked, response) =>
      response.end(JSON.stringify([asked.url, asked.rawHeaders, await text(asked)]));
    const server = scheme === 'http' ? createServer(echo) : https.createServer(selfSigned(), echo);
    const url = (await listen(server)).url.replace('http', scheme);
    const send = scheme === 'http' ? request : https.request;
    const offers = async () => [
      await offerH2c(`${url}/api`, 'hi', send),
      await offerH2c(`${url}/rooms`, 'long'.repeat(100_000), send),
    ];
    const before = await offers();
    assert.match(before[0], /h2c.*"hi!"/);
    const rooms = await attach(server);
    await attach(server, { path: '/more' });
    assert.deepEqual(await offers(), before);
    await takeTurns(await pair({ url }, { rejectUnauthorized: false }), [0]);
    await rooms.close();
    assert.deepEqual(await offers(), before);
  });
}

it('survives any URL, by request or by upgrade, when the rooms are at the root', async () => {
  const host = await hosted({ path: '/' });
  const upgrade = { connection: 'upgrade', upgrade: 'websocket' };
  for (const start of ['/', '//', '///', '/%', '/\\\\', '//[', '//:x', 'http://', '*']) {
    for (const query of ['', 'transport=websocket', 'transport=__proto__', 'sid=constructor']) {
      for (const headers of [{}, upgrade]) {
        const asked = request(host.url, { path: `${start}?EIO=4&${query}`, headers }).end();
        await once(asked, 'response').then(([answer]) => text(answer), String);
      }
    }
  }
  await takeTurns(await pair(host, { path: '/' }), [0]);
});

it('lets the host close at once, though a page has gone silent', { timeout: 60_000 }, async (t) => {
  const server = echoServer();
  const rooms = await attach(server);
  const silent = await rawSocket(await listen(server));
  silent.pause();
  // With the clock stopped, a wait for the page's goodbye would never end.
  t.mock.timers.enable({ apis: ['setTimeout'] });
  await rooms.close();
  await once(server.close(), 'close');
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
    await takeTurns(await pair(host, { path: '/play', transports: ['polling'] }), [0]);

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
  for (const transports of [['websocket'], ['polling']]) {
    assert.equal(await visitor(host, { path: '/socket.io', transports }).send('shout', 'hi'), 'HI');
  }
});

it('says what it needs when given an app in place of its server', async () => {
  for (const app of [Object.assign(() => {}, { listen() {} }), { listen() {} }, undefined]) {
    await assert.rejects(attachRooms(app), /app\.listen\(\)/);
  }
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
  await x.act('rematch');
  await until(() => o.room.offer);
  await o.act('accept');
  await until(() => x.room.round === 3);
  await takeTurns([x, o], tie);
  const room = {
    room: x.room.id,
    rules: CLASSIC,
    names: { X: 'Ana', O: 'Bo' },
    players: { X: null, O: null },
  };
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
    () => new Promise((resolve) => afterTest(resolve)),
  ]) {
    const [x, o] = await pair(await hosted({ onGameOver }));
    await takeTurns([x, o], X_WINS);
    assert.equal((await x.act('rematch')).room.offer.by, 'X');
  }
  const lines = logged.mock.calls.map((call) => call.arguments[0]);
  assert.match(
    lines.join('\n'),
    /^.*onGameOver failed.*thrown.*\n.*onGameOver failed.*rejected.*$/,
  );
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
