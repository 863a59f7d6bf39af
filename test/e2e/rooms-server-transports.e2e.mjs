// WebSockets and polling: who may connect, and what one connection may cost.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { it } from 'node:test';
import { WebSocket } from 'ws';
import {
  enter,
  pair,
  proxy,
  rawSocket,
  start,
  takeTurns,
  until,
  visitor,
  X_WINS,
} from './rooms-support.mjs';

const POLL = '/rooms/?EIO=4&transport=polling';
const CONNECT = `40${JSON.stringify({ secret: 'a'.repeat(32) })}`;

/** The address of a new polling connection. */
async function startPolling({ url }) {
  const { sid } = JSON.parse((await (await fetch(url + POLL)).text()).slice(1));
  return `${url}${POLL}&sid=${sid}`;
}

const post = (address, packets, headers) =>
  fetch(address, { method: 'POST', body: packets.join('\x1e'), headers }).then(
    ({ ok }) => ok,
    () => false,
  );

for (const transport of ['websocket', 'polling']) {
  const transports = [transport];

  it(`by ${transport}, plays behind a proxy, from any origin or a sandboxed frame`, async () => {
    const front = await proxy(await start());
    for (const origin of [front.url, 'https://other.example', 'null']) {
      const options = { transports, path: '/game/rooms', extraHeaders: { origin } };
      await takeTurns(await pair(front, options), [0, 1]);
    }
  });

  it(`by ${transport}, lets in only the pages of ORIGINS, however the list is typed`, async () => {
    const server = await start({ ORIGINS: 'https://A.example/, http://b.example:81/page.html' });
    const opens = (origin) =>
      new Promise((resolve) => {
        const { socket, isLetIn } = visitor(server, {
          transports,
          extraHeaders: origin && { origin },
        });
        socket.io.on('close', () => resolve(false));
        isLetIn.then(resolve);
      });
    for (const origin of ['https://a.example', 'http://b.example:81']) {
      assert.equal(await opens(origin), true, origin);
    }
    for (const origin of ['http://a.example', 'https://a.example.org', 'null', undefined]) {
      assert.equal(await opens(origin), false, origin);
    }
  });

  it(`by ${transport}, drops whoever sends too much, too fast or nonsense, and no other`, async () => {
    const server = await start();
    const [x, o] = await pair(server, { transports });
    const [large, garbled, rapid] = await Promise.all(
      [1, 2, 3].map(() => enter(server, x.room.id, { transports })),
    );
    large.socket.emit('act', { type: 'join', name: 'n'.repeat(1024) });
    garbled.socket.io.engine.write('2[nonsense');
    const burst = (length) => Promise.allSettled(Array.from({ length }, () => rapid.open()));
    assert.equal((await burst(150)).at(-1).value.refusal, 'too-fast');
    await burst(500);
    await until(() => [large, garbled, rapid].every(({ socket }) => socket.disconnected));
    await takeTurns([x, o], X_WINS);
  });
}

it('falls back to polling behind a proxy that drops Upgrade', async () => {
  const front = await proxy(await start(), { passesUpgrades: false });
  const transports = ['websocket', 'polling'];
  const [x, o] = await pair(front, { path: '/game/rooms', transports, tryAllTransports: true });
  await takeTurns([x, o], X_WINS);
  assert.equal(x.socket.io.engine.transport.name, 'polling');
});

it('lets a page of ORIGINS poll its own site, and another site neither read nor write', async () => {
  const [origin, other] = ['https://a.example', 'https://other.example'];
  const server = await start({ ORIGINS: origin });
  const { headers } = await fetch(server.url + POLL, { headers: { origin } });
  assert.equal(headers.get('access-control-allow-origin'), origin);
  assert.equal(headers.get('access-control-allow-credentials'), 'true');

  const address = await startPolling(server);
  assert.equal((await fetch(`${server.url}${POLL}&j=0`)).status, 400);
  assert.equal((await fetch(address, { headers: { origin: other } })).status, 400);
  assert.equal(await post(address, [CONNECT], { origin: other }), false);
  const upgrade = new WebSocket(address.replace('polling', 'websocket'), { origin });
  await assert.rejects(once(upgrade, 'open'), /400/);
  assert.equal(await post(address, [CONNECT], { origin }), true);
  assert.match(await (await fetch(address)).text(), /^40\{"sid"/);
});

for (const [kind, send] of Object.entries({
  'connect packets': (socket) => socket.send('40/elsewhere,'),
  heartbeats: (socket) => socket.send('3'),
  'WebSocket pings': (socket) => socket.ping(),
  'WebSocket pongs': (socket) => socket.pong(),
})) {
  it(`counts ${kind} toward a WebSocket's limit`, async () => {
    const socket = await rawSocket(await start());
    socket.send(CONNECT);
    await once(socket, 'message');
    // It answers heartbeats, so that nothing but the limit can close it.
    socket.on('message', (data) => `${data}` === '2' && socket.send('3'));
    for (let count = 0; count < 500; count++) send(socket);
    await until(() => socket.readyState === WebSocket.CLOSED);
  });
}

it("counts connect packets toward a polling connection's limit", async () => {
  const address = await startPolling(await start());
  const packets = Array(60).fill('40/other,');
  const taken = [];
  for (let count = 0; count < 8; count++) taken.push(await post(address, packets));
  assert.deepEqual([taken[0], taken.at(-1)], [true, false]);
});

it('closes a connection that reads nothing, once much is waiting for it', async () => {
  const server = await start();
  const [x] = await pair(server);
  const address = await startPolling(server);
  await post(address, [CONNECT]);
  await post(address, [`421${JSON.stringify(['open', x.room.id])}`]);
  // Each new name is one more view of the room for the watcher. A heartbeat keeps it alive.
  let views = 0;
  while (await post(address, ['3'])) {
    assert.ok(views < 2000, 'It is still open.');
    const tab = await enter(server, x.room.id, { secret: x.secret });
    const rename = () => tab.act('rename', { name: `${'🙂'.repeat(35)}${views++}` });
    await Promise.all(Array.from({ length: 90 }, rename));
  }
  assert.ok(views > 400, `It was closed after only ${views} views.`);
});
