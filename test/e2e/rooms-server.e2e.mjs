// What the server tells its visitors, and what it refuses them.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { on } from 'node:events';
import { it } from 'node:test';
import { WebSocket } from 'ws';
import {
  afterTest,
  CLASSIC,
  enter,
  LARGE,
  pair,
  start,
  takeTurns,
  until,
  visitor,
  X_WINS,
} from './rooms-support.mjs';

const asWatched = (room) => ({ ...room, seat: null, claimable: ['X', 'O'] });

it('two play and agree on a rematch while a third watches, each from their own seat', async () => {
  const server = await start();
  const [x, o] = await pair(server);
  const watcher = await enter(server, x.room.id);
  assert.deepEqual(await watcher.act('join', { name: 'Cy' }), { room: asWatched(x.room) });
  await takeTurns([x, o], X_WINS);
  await x.act('rematch');
  await o.act('accept');
  await until(() => x.room.round === 2 && watcher.room.round === 2);
  assert.deepEqual(o.room.match, { opener: 'O', moves: [], score: { X: 1, O: 0, ties: 0 } });
  assert.deepEqual(o.room.names, { X: 'Ana', O: 'Bo' });
  assert.deepEqual(x.room, { ...o.room, seat: 'X' });
  assert.deepEqual(watcher.room, asWatched(o.room));
  assert.equal(server.errors, '');
});

it('a link that is opened in one browser leaves the seat to another', async () => {
  const server = await start();
  const x = visitor(server);
  const { room } = await x.create();
  const inChatApp = await enter(server, room.id);
  const friend = await enter(server, room.id);
  assert.equal((await friend.act('join', { name: '' })).room.seat, 'O');
  assert.equal((await inChatApp.open()).room.seat, null);
});

it('of several who join at once, one is seated', async () => {
  const server = await start();
  const { room } = await visitor(server).create();
  const guests = await Promise.all([1, 2, 3, 4].map(() => enter(server, room.id)));
  const replies = await Promise.all(guests.map((guest) => guest.act('join', { name: '' })));
  assert.deepEqual(replies.map(({ room }) => room.seat).sort(), ['O', null, null, null]);
});

it('a watcher who arrives sends the players no room, which could cross a winning move', async () => {
  const server = await start();
  const [x, o] = await pair(server);
  await takeTurns([x, o], X_WINS.slice(0, -1));
  const before = x.heard.length;
  await enter(server, x.room.id);
  await takeTurns([x, o], X_WINS.slice(-1));
  assert.deepEqual(x.heard.slice(before), []);
});

it('a move from a stalled tab is not taken a turn later', async () => {
  const server = await start();
  const [x, o] = await pair(server);
  const tab = await enter(server, x.room.id, { secret: x.secret });
  await takeTurns([x, o], [0, 3]);
  const { room } = x;
  assert.deepEqual(await tab.act('move', { step: 0, cell: 8 }), { room });
});

it('a double click on Accept starts one game, and is refused nothing', async () => {
  const [x, o] = await pair(await start());
  await takeTurns([x, o], X_WINS);
  await x.act('rematch');
  const [first, second] = await Promise.all([o.act('accept'), o.act('accept')]);
  assert.deepEqual([first.room.round, first.refusal, second], [2, undefined, first]);
});

it("lets the opponent answer a claim only once all of the seat's tabs are away", async () => {
  const server = await start();
  const [x, o] = await pair(server);
  const tab = await enter(server, x.room.id, { secret: o.secret });
  const [stranger, phone] = [await enter(server, x.room.id), await enter(server, x.room.id)];
  const claim = async (who) => (await who.act('claim', { seat: 'O' })).room.claims[0].id;
  await o.act('deny', { claim: await claim(stranger) });
  await until(() => stranger.room.wasDeclined);
  const answer = { claim: await claim(phone) };
  o.socket.close();
  assert.equal((await x.act('admit', answer)).refusal, 'refused');
  tab.socket.close();
  await until(() => !x.presence.O);
  await x.act('admit', answer);
  await until(() => phone.room.seat === 'O' && x.presence.O);
  await takeTurns([x, phone], [0, 4]);
  assert.equal((await enter(server, x.room.id, { secret: o.secret })).room.seat, 'O');
});

it('starts a rematch with the rules that were asked for', async () => {
  const [x, o] = await pair(await start());
  await takeTurns([x, o], X_WINS);
  await x.act('rematch', { rules: { ...LARGE, position: 'X' } });
  assert.deepEqual((await o.act('accept')).room.rules, LARGE);
});

it('tells of a Leave that is sent just before the page disconnects', async () => {
  const [x, o] = await pair(await start());
  o.socket.emit('act', { type: 'leave' }, () => {}).close();
  await until(() => x.room.left.includes('O'));
});

it("sums up a browser's games, without entering them", async () => {
  const server = await start();
  const [[x, o], [other]] = [await pair(server), await pair(server)];
  await takeTurns([x, o], [4]);
  const home = visitor(server, { secret: o.secret });
  const { games } = await home.send('games', [x.room.id, 'f'.repeat(24), null, other.room.id]);
  assert.deepEqual(
    games.map(({ room, seat, turn, names }) => [room, seat, turn, names.X]),
    [
      [x.room.id, 'O', 'O', 'Ana'],
      [other.room.id, null, 'X', 'Ana'],
    ],
  );
  assert.deepEqual(await home.send('games', []), { games: [] });
  for (const wrong of [x.room.id, null, Array(11).fill(x.room.id)]) {
    assert.deepEqual(await home.send('games', wrong), { refusal: 'refused' });
  }
});

it('counts a player who answers no ping as away, and keeps one who does', async () => {
  const server = await start();
  const x = visitor(server);
  const { room } = await x.create();
  const silent = new WebSocket(`${server.url}/rooms/?EIO=4&transport=websocket`);
  afterTest(() => silent.terminate());
  const packets = on(silent, 'message');
  for (const packet of [
    `40${JSON.stringify({ secret: 'a'.repeat(32) })}`,
    `421${JSON.stringify(['open', room.id])}`,
    `422${JSON.stringify(['act', { type: 'join', name: '' }])}`,
  ]) {
    await packets.next();
    silent.send(packet);
  }
  await until(() => x.presence.O);
  await until(() => !x.presence.O);
  assert.ok(x.socket.connected);
});

it('refuses what is malformed or illegal, to its sender alone', async () => {
  const server = await start();
  const [x, o] = await pair(server);
  const watcher = await enter(server, x.room.id);
  const [{ room }, told] = [x, o.heard.length];
  const actions = [
    ...[null, 'move', 7, [], {}, { type: 'RESET_SCORE' }, { type: 'constructor' }],
    ...[-1, 9, 1.5, '4', null, [4]].map((cell) => ({ type: 'move', step: 0, cell })),
    ...['rematch', 'takeback', 'resign'].map((type) => ({ type, step: 0 })),
    { type: 'move', cell: 4 },
    { type: 'rematch', step: 7, rules: { ...CLASSIC, size: 99 } },
    { type: 'claim', seat: 'constructor' },
    { type: 'admit', claim: '1' },
    { type: 'rename', name: 'n'.repeat(41) },
    { type: 'rename', name: { length: 1 } },
  ];
  const messages = [
    ...actions.map((action) => ['act', action]),
    ['create', { rules: CLASSIC, name: '' }],
    ['open', 'f'.repeat(24)],
    ['error', {}],
    ['report', {}],
  ];
  for (const message of messages) {
    assert.deepEqual(await x.send(...message), { refusal: 'refused', room }, `${message}`);
  }
  for (const other of [o, watcher]) {
    assert.equal((await other.act('move', { cell: 4, by: 'script' })).refusal, 'refused');
  }
  x.socket.emit('act', { type: 'move', step: 0, cell: 4 }, 'not a callback');
  assert.deepEqual(await x.open(), { room });
  assert.equal(o.heard.length, told);

  const stranger = visitor(server);
  for (const id of ['f'.repeat(24), "' OR 1=1 --", '\0', null, {}]) {
    assert.deepEqual(await stranger.open(id), { refusal: 'no-room' });
  }
  for (const wrong of [
    { size: 16 },
    { winLength: 4 },
    { variant: 'misere', size: 4 },
    { size: '3' },
  ]) {
    assert.deepEqual(await stranger.create({ ...CLASSIC, ...wrong }), { refusal: 'refused' });
  }
  assert.deepEqual(await stranger.act('leave'), { refusal: 'refused' });
  const { room: plain } = await stranger.create({ ...CLASSIC, computerMark: 'O', position: 'X' });
  assert.deepEqual(plain.rules, CLASSIC);
  for (const secret of ['', 'short', null, 'g'.repeat(32)]) {
    assert.equal(await visitor(server, { secret }).isLetIn, false);
  }
  assert.equal(server.errors, '');
});

it('keeps a name as one line of text, of up to 40 characters', async () => {
  const [x, o] = await pair(await start());
  for (const [written, name = written] of [
    [`<img src=x onerror="'); DROP --">`],
    ['🙂'.repeat(40)],
    ['  Ana\n\0 María ', 'Ana María'],
  ]) {
    await x.act('rename', { name: written });
    assert.equal((await o.open()).room.names.X, name);
  }
});

it('stores secrets hashed, and sends neither secret nor hash', async () => {
  const server = await start();
  const [x, o] = await pair(server);
  await takeTurns([x, o], X_WINS);
  const stored = JSON.stringify(server.sql('SELECT * FROM tic_tac_toe_rooms'));
  const sent = JSON.stringify([x.heard, o.heard, await x.open(), await o.act('leave')]);
  for (const { secret } of [x, o]) {
    const hash = createHash('sha256').update(secret).digest('base64url');
    assert.deepEqual([stored.includes(hash), stored.includes(secret)], [true, false]);
    assert.deepEqual([sent.includes(hash), sent.includes(secret)], [false, false]);
  }
});

it('gives ids in which every one of 24 digits varies', async () => {
  const server = await start();
  const replies = await Promise.all(Array.from({ length: 20 }, () => visitor(server).create()));
  for (let place = 0; place < 24; place++) {
    assert.ok(new Set(replies.map(({ room }) => room.id[place])).size > 3);
  }
});

it('turns the 51st watcher away, but never a player', async () => {
  const server = await start();
  const [x] = await pair(server);
  const [first] = await Promise.all(Array.from({ length: 50 }, () => enter(server, x.room.id)));
  const late = visitor(server);
  assert.deepEqual(await late.open(x.room.id), { refusal: 'full' });
  assert.equal((await enter(server, x.room.id, { secret: x.secret })).room.seat, 'X');
  first.socket.close();
  await until(async () => (await late.open(x.room.id)).room);
});
