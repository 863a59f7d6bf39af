// A site that tells the rooms who its members are.
import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { it } from 'node:test';
import { attachRooms } from 'tic-tac-toe-element/server';
import {
  afterTest,
  CLASSIC,
  enter,
  listen,
  newFolder,
  pair,
  takeTurns,
  until,
  visitor,
  X_WINS,
} from './rooms-support.mjs';

const origin = 'https://club.example';
const MEMBERS = {
  ana: { id: 'id-of-ana', name: 'Ana' },
  bo: { id: 'id-of-bo', name: 'Bo' },
  cy: { id: 'id-of-cy', name: 'Cy' },
};
const players = { X: MEMBERS.ana, O: MEMBERS.bo };

/** A new browser, with a cookie that names a member. */
const as = (cookie, options) => ({
  extraHeaders: { origin, ...(cookie && { cookie }) },
  ...options,
});

async function club(options) {
  const server = createServer();
  const { database = join(newFolder(), 'rooms.db') } = options ?? {};
  const identify = async ({ headers }) => MEMBERS[headers.cookie] ?? null;
  const rooms = await attachRooms(server, { database, origins: [origin], identify, ...options });
  afterTest(() => rooms.close());
  return { ...rooms, ...(await listen(server)), database };
}

it('refuses identify without origins', async () => {
  for (const origins of [undefined, null, '', []]) {
    await assert.rejects(club({ origins }), /identify needs origins/);
  }
});

for (const transport of ['websocket', 'polling']) {
  it(`by ${transport}, a member plays on any device, under the account's name`, async () => {
    const games = [];
    const site = await club({ onGameOver: (game) => games.push(game) });
    const options = { transports: [transport] };
    const laptop = visitor(site, as('ana', options));
    const { room } = await laptop.create(CLASSIC, 'Not Ana');
    const phone = await enter(site, room.id, as('ana', options));
    assert.equal((await phone.act('join', { name: '' })).room.names.O, null);
    const bo = await enter(site, room.id, as('bo', options));
    await bo.act('join', { name: 'Ana' });
    await bo.act('rename', { name: 'Ana' });
    await takeTurns([phone, bo], X_WINS);

    await until(() => games.length);
    assert.deepEqual(games[0].names, { X: 'Ana', O: 'Bo' });
    assert.deepEqual(games[0].players, { X: 'id-of-ana', O: 'id-of-bo' });
    const sent = [laptop.heard, bo.heard, await bo.open(), await bo.send('games', [room.id])];
    assert.doesNotMatch(JSON.stringify(sent), /id-of/);
  });
}

it('lets a visitor who is not signed in only watch, even in the browser that took a seat', async () => {
  const site = await club();
  const ana = visitor(site, as('ana'));
  const { room } = await ana.create();
  assert.deepEqual(await visitor(site, as()).create(), { refusal: 'sign-in' });
  const signedOut = await enter(site, room.id, as('', { secret: ana.secret }));
  assert.deepEqual([signedOut.room.seat, signedOut.room.account], [null, null]);
  const cy = await enter(site, room.id, as('cy', { secret: ana.secret }));
  for (const [who, type, fields] of [
    [signedOut, 'join', { name: 'Ana' }],
    [signedOut, 'move', { cell: 0 }],
    [signedOut, 'claim', { seat: 'X' }],
    [cy, 'move', { cell: 0 }],
    [cy, 'claim', { seat: 'X' }],
  ]) {
    assert.equal((await who.act(type, fields)).refusal, 'refused', type);
  }
});

it('opens a seat from before identify with its secret, signed in or not', async () => {
  const before = await club({ identify: undefined });
  const [x, o] = await pair(before, as());
  await before.close();
  const site = await club({ database: before.database });
  const signedIn = await enter(site, x.room.id, as('cy', { secret: x.secret }));
  await takeTurns([signedIn, await enter(site, x.room.id, as('', { secret: o.secret }))], [0, 1]);
  await assert.rejects(before.create({ players }), /needs identify/);
});

it("pairs two members, and lists each one's rooms, the latest first", async () => {
  const site = await club();
  const { room: first } = await site.create({ players });
  const { room: second } = await site.create({
    rules: { size: 15 },
    players: { X: MEMBERS.cy, O: MEMBERS.bo },
  });
  const [{ changedAt: createdAt }] = await site.list({ player: 'id-of-cy' });
  await until(() => Date.now() > createdAt);
  await takeTurns([await enter(site, first, as('ana')), await enter(site, first, as('bo'))], [4]);

  const listed = await site.list({ player: 'id-of-bo' });
  const score = { X: 0, O: 0, ties: 0 };
  assert.ok(listed[0].changedAt > createdAt && listed[0].changedAt <= Date.now());
  assert.deepEqual(listed, [
    {
      ...{ room: first, seat: 'O', names: { X: 'Ana', O: 'Bo' }, turn: 'O', score },
      ...{ rules: CLASSIC, changedAt: listed[0].changedAt },
    },
    {
      ...{ room: second, seat: 'O', names: { X: 'Cy', O: 'Bo' }, turn: 'X', score },
      ...{ rules: { variant: 'classic', size: 15, winLength: 5 }, changedAt: createdAt },
    },
  ]);
  assert.deepEqual(await site.list({ player: 'nobody' }), []);
});

it('refuses a wrong pairing with its cause, and stores nothing', async () => {
  const site = await club();
  for (const [pairing, cause] of [
    [{ players, rules: { size: 16 } }, /size is 3 to 15/],
    [{ players, rules: { variant: 'misere', size: 4 } }, /no size but 3/],
    [{ players, rules: { winLength: 4 } }, /winLength/],
    [{ players: { X: MEMBERS.ana, O: MEMBERS.ana } }, /same account/],
    [{ players: { X: MEMBERS.ana } }, /id is a string/],
    [{ players: { ...players, O: { id: 'a\0', name: '' } } }, /id is a string/],
    [{ players: { ...players, O: { id: 'a', name: {} } } }, /name is a string/],
  ]) {
    await assert.rejects(site.create(pairing), cause);
  }
  await assert.rejects(site.list({}), /id is a string/);
  assert.deepEqual(await site.list({ player: 'id-of-ana' }), []);
});

it("takes a number for an id, and cuts an account's name to one line of 40 characters", async () => {
  const site = await club({ identify: () => ({ id: 17, name: ` Ana\n${'🙂'.repeat(50)}` }) });
  const { room } = await visitor(site, as()).create();
  assert.equal(room.names.X, `Ana ${'🙂'.repeat(36)}`);
  for (const player of [17, '17']) assert.equal((await site.list({ player }))[0].room, room.id);
});

it('turns a page away, and logs why, when identify fails or names no account', async (t) => {
  const logged = t.mock.method(console, 'error', () => {});
  const failures = [() => assert.fail('thrown'), async () => assert.fail('rejected'), () => ({})];
  for (const identify of failures) {
    assert.equal(await visitor(await club({ identify }), as()).isLetIn, false);
  }
  const lines = logged.mock.calls.map((call) => call.arguments[0]).join('\n');
  assert.match(lines, /identify failed: thrown\n.*rejected\n.*id is a string/);
});

it('asks identify once for a connection, however often that connects', async () => {
  let calls = 0;
  const site = await club({ identify: () => new Promise(() => calls++) });
  const { socket, secret } = visitor(site, as());
  await until(() => calls);
  const { engine } = socket.io;
  for (let count = 0; count < 5; count++) engine.write(`0${JSON.stringify({ secret })}`);
  await until(() => engine.readyState === 'closed');
  assert.equal(calls, 1);
});

it("keeps the log short when each visitor's cookie makes another error", async (t) => {
  const logged = t.mock.method(console, 'error', () => {});
  const site = await club({ identify: ({ headers }) => assert.fail(headers.cookie) });
  await Promise.all(Array.from({ length: 150 }, (_, n) => visitor(site, as(`n=${n}`)).isLetIn));
  assert.ok(logged.mock.callCount() > 0 && logged.mock.callCount() <= 100);
});
