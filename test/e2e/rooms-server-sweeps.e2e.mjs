// Which rooms go, which stay, and how an account's are found.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { bothKinds, countRows, newSqlite, roomsOn, watchLog } from './databases.mjs';
import { usePostgres } from './postgres.mjs';
import { CLASSIC, enter, pair, takeTurns, visitor } from './rooms-support.mjs';

const DAY = 24 * 60 * 60_000;

const count = (database) => countRows(database, 'tic_tac_toe_rooms');
const pass = (database, days) =>
  database.sql(`UPDATE tic_tac_toe_rooms SET expires_at = expires_at - ${Math.round(days * DAY)}`);

/** Stores as many rooms as a long flood would leave. */
const flood = (database, rooms, spareSeenAt, expiresAt = Date.now() + DAY) =>
  database.sql(`
    WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${rooms})
    INSERT INTO tic_tac_toe_rooms (id, version, expires_at, spare_seen_at, record)
    SELECT '${spareSeenAt}-' || n, 1, ${expiresAt}, ${spareSeenAt}, '' FROM numbers`);

/** Whether each room would open, asked without visiting it. */
async function exist(host, ids) {
  const { games } = await visitor(host).send('games', ids);
  return ids.map((id) => games.some(({ room }) => room === id));
}

/** The room's id, once these visitors have gone and the server knows it. */
async function leave(host, ...visitors) {
  for (const { socket } of visitors) socket.close();
  await visitor(host).open('none');
  return visitors[0].room.id;
}

async function invite(host) {
  const inviter = visitor(host);
  await inviter.create();
  return inviter;
}

/** Rooms whose `sweep` runs when the test says, and not in a minute. */
async function sweptRooms(test, database) {
  const timers = test.mock.method(globalThis, 'setInterval');
  const host = await roomsOn(database);
  const [sweep] = timers.mock.calls.find((call) => call.arguments[1] === 60_000).arguments;
  await sweep();
  const sweepTo = async (rooms) => (await sweep(), assert.equal(await count(database), rooms));
  return { ...host, sweep, sweepTo };
}

for (const [kind, newDatabase] of bothKinds(usePostgres())) {
  it(`an invitation goes after a day, and a match after 30 idle days, on ${kind}`, async (test) => {
    const database = await newDatabase();
    const host = await sweptRooms(test, database);
    const ids = [await leave(host, await invite(host)), await leave(host, ...(await pair(host)))];
    const players = await pair(host);
    ids.push(players[0].room.id);
    for (const [days, expected] of [
      [0.99, [true, true, true]],
      [0.02, [false, true, true]],
      [28.98, [false, true, true]],
    ]) {
      await pass(database, days);
      assert.deepEqual(await exist(host, ids), expected);
    }
    await takeTurns(players, [0]);
    await pass(database, 0.02);
    assert.deepEqual(await exist(host, ids), [false, false, true]);
    assert.deepEqual(await visitor(host).open(ids[1]), { refusal: 'no-room' });
    await host.sweepTo(1);
  });

  it(`a match whose players are connected outlives its 30 days, on ${kind}`, async (test) => {
    const database = await newDatabase();
    const host = await sweptRooms(test, database);
    const [x, o] = await pair(host);
    await flood(database, 250, 'NULL');
    await pass(database, 31);
    assert.equal((await x.open()).refusal, undefined);
    await host.sweepTo(1);
    await takeTurns([x, o], [0]);
  });

  it(`a flood of rooms costs only the invitations that are longest unvisited, on ${kind}`, async (test) => {
    const database = await newDatabase();
    const host = await sweptRooms(test, database);
    const match = await leave(host, ...(await pair(host)));
    const [old, visited] = [
      await leave(host, await invite(host)),
      await leave(host, await invite(host)),
    ];
    const [connected, polled] = [await invite(host), await invite(host)];
    await database.sql('UPDATE tic_tac_toe_rooms SET spare_seen_at = 1 WHERE spare_seen_at > 0');
    await flood(database, 100_250, 2);
    await leave(host, await enter(host, visited));
    await polled.open();
    await leave(host, polled);
    await host.sweepTo(100_001);
    const ids = [old, match, visited, connected.room.id, polled.room.id];
    assert.deepEqual(await exist(host, ids), [false, true, true, true, true]);
  });

  it(`an account's list has its latest 100 rooms from both seats, and none expired, on ${kind}`, async (test) => {
    const database = await newDatabase();
    const identify = ({ headers }) => ({ id: headers.cookie, name: 'Ana' });
    const origin = 'https://club.example';
    const host = await roomsOn(database, { identify, origins: [origin] });
    test.mock.timers.enable({ apis: ['Date'], now: Date.now() });
    const [ana, bo] = ['ana', 'bo'].map((id) => ({ id, name: id }));
    const ids = [];
    while (ids.length < 104) {
      const players = ids.length % 3 ? { X: bo, O: ana } : { X: ana, O: bo };
      ids.unshift((await host.rooms.create({ rules: CLASSIC, players })).room);
      test.mock.timers.tick(1);
    }
    const oldest = await enter(host, ids.at(-1), { extraHeaders: { origin, cookie: 'ana' } });
    await oldest.act('move', { cell: 4 });
    await database.sql(`UPDATE tic_tac_toe_rooms SET expires_at = 0 WHERE id = '${ids[0]}'`);
    const list = await host.rooms.list({ player: 'ana' });
    assert.deepEqual(
      list.map(({ room }) => room),
      [ids.at(-1), ...ids.slice(1, 100)],
    );
    assert.deepEqual([list[0].seat, list[0].turn, list[0].changedAt], ['X', 'O', Date.now()]);
    assert.deepEqual(await host.rooms.list({ player: 'cy' }), []);
  });
}

it('a sweep gives the host a turn between small slices', async (test) => {
  const database = newSqlite();
  const host = await sweptRooms(test, database);
  await flood(database, 3000, 'NULL', 0);
  const counts = [3000];
  void host.sweep();
  while (counts[0] > 0) {
    await nextTurn();
    counts.unshift(await count(database));
    assert.ok(counts[1] - counts[0] <= 200, `${counts}`);
  }
});

it('past 500,000 matches, a new one can be played but counts as an invitation', async (test) => {
  const log = watchLog(test);
  const database = newSqlite();
  const host = await sweptRooms(test, database);
  const [x, o] = await pair(host);
  const before = await leave(host, x, o);
  await flood(database, 500_000, 'NULL');
  await host.sweep();
  assert.match(log.join(), /500000 matches are stored/);
  const during = await pair(host);
  await takeTurns(during, [0]);
  const back = await enter(host, before, { secret: x.secret });
  assert.equal((await back.act('move', { cell: 0 })).room.step, 1);
  const spares = await database.sql('SELECT id FROM tic_tac_toe_rooms WHERE spare_seen_at > 0');
  assert.deepEqual(spares, [{ id: during[0].room.id }]);
});
