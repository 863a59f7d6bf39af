// Starting, stopping and crashing, and what the database keeps.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import Sqlite from 'libsql';
import {
  COMMAND,
  enter,
  LARGE,
  newFolder,
  pair,
  refusal,
  start,
  takeTurns,
  until,
  visitor,
} from './rooms-support.mjs';

const DAY = 24 * 60 * 60_000;

const pass = (server, days) =>
  server.sql(`UPDATE tic_tac_toe_rooms SET expires_at = expires_at - ${Math.round(days * DAY)}`);
const opens = async (server, { room }) => !!(await visitor(server).open(room.id)).room;
const count = (server) => server.sql('SELECT count(*) AS rooms FROM tic_tac_toe_rooms')[0].rooms;

async function restart(server) {
  await server.stop();
  return server.startAgain();
}

/** Stores as many rooms as a long flood would leave. */
const flood = (server, rooms, spareSeenAt) =>
  server.sql(`
    WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${rooms})
    INSERT INTO tic_tac_toe_rooms
    SELECT '${spareSeenAt}-' || n, 1, ${Date.now() + DAY}, ${spareSeenAt}, '' FROM numbers`);

it('loses no move that anyone saw, and doubles none, when killed in the middle of play', async () => {
  let server = await start();
  let tables = await Promise.all([1, 2, 3, 4].map(() => pair(server, { rules: LARGE })));
  // Each move is to the cell that has its step's number, and no line is ever complete so early.
  const move = (players, step) => players[step % 2].act('move', { step, cell: step });
  const seenBy = (players) => Math.max(...players.map(({ room }) => room.step));

  for (const wait of [0, 1, 3, 7, 12, 20]) {
    const playing = tables.map(async (players) => {
      for (let moves = 0; moves < 25; moves++) await move(players, seenBy(players));
    });
    const ended = Promise.allSettled(playing);
    await delay(wait);
    await server.stop();
    // A move that was sent after the end waits for a connection that never comes.
    await Promise.race([ended, delay(100)]);
    server = await server.startAgain();
    const carryOn = async (before) => {
      const seen = seenBy(before);
      const players = await Promise.all(
        before.map(({ room, secret }) => enter(server, room.id, { secret })),
      );
      assert.ok([seen, seen + 1].includes(seenBy(players)));
      const { room, refusal } = await move(players, seen);
      assert.deepEqual([refusal, room.match.moves], [undefined, [...Array(seen + 1).keys()]]);
      return players;
    };
    tables = await Promise.all(tables.map(carryOn));
  }
});

for (const signal of ['SIGTERM', 'SIGINT']) {
  it(`closes cleanly on ${signal}, and pages come back by themselves`, async () => {
    const server = await start();
    const [x, o] = await pair(server, { reconnection: true, reconnectionDelay: 50 });
    await takeTurns([x, o], [0, 1]);
    await fetch(server.url);
    assert.deepEqual([await server.stop(signal), server.errors], [0, '']);
    const journal = join(server.cwd, 'rooms.db-wal');
    assert.equal(existsSync(journal) ? statSync(journal).size : 0, 0);
    await server.startAgain();
    await Promise.all([x.open(), o.open()]);
    await takeTurns([x, o], [2]);
    assert.deepEqual(o.room.match.moves, [0, 1, 2]);
  });
}

it('tells nobody of a move that cannot be stored, logs why, and carries on', async () => {
  const server = await start();
  const [x, o] = await pair(server);
  const { room } = x;
  const backup = new Sqlite(join(server.cwd, 'rooms.db'));
  backup.exec('BEGIN IMMEDIATE');
  assert.deepEqual(await x.act('move', { cell: 4 }), { refusal: 'fault', room });
  await until(() => /database is locked/.test(server.errors));
  backup.exec('ROLLBACK');
  backup.close();
  assert.deepEqual([o.room.step, (await o.open()).room.step], [0, 0]);
  await takeTurns([x, o], [4, 0]);
  const again = await restart(server);
  assert.deepEqual((await enter(again, room.id)).room.match.moves, [4, 0]);
});

it('acknowledges no move that a full disk has lost', async () => {
  const withLittleRoom = ['/bin/sh', '-c', 'ulimit -f 400; exec "$@"', 'sh'];
  const full = await start({}, { argv: [...withLittleRoom, process.execPath, COMMAND] });
  const players = await pair(full, { rules: LARGE });
  const refusals = [];
  let { room } = players[0];
  while (refusals.length < 3) {
    const { step } = room;
    const reply = await players[step % 2].act('move', { step, cell: step });
    if (reply.refusal) refusals.push(reply.refusal);
    room = reply.room;
  }
  assert.deepEqual(refusals, ['fault', 'fault', 'fault']);
  await full.stop();
  assert.match(full.errors, /disk/);
  const server = await start({}, { cwd: full.cwd });
  assert.deepEqual((await enter(server, room.id)).room.match, room.match);
});

it('stops its start with one clear line', async () => {
  const cwd = newFolder();
  const notes = 'These are notes, not a database.'.repeat(50);
  writeFileSync(join(cwd, 'notes.txt'), notes);
  const { port } = new URL((await start()).url);
  for (const [env, line] of [
    [{ PORT: port }, `port ${port} .* in use`],
    [{ PORT: 'eighty' }, 'PORT is 0 to 65535, not "eighty"'],
    [{ ORIGINS: 'example.com' }, '"example.com" is not an origin'],
    [{ ROOMS_FILE: 'gone/rooms.json' }, 'gone/rooms.db cannot be opened: .*no such file'],
    [{ DATABASE_URL: 'notes.txt' }, 'notes.txt cannot be opened: .*not a database'],
    [{ DATABASE_URL: 'mysql://me:hush@127.0.0.1/x' }, 'mysql://127.0.0.1/x .* neither a file'],
  ]) {
    assert.match(await refusal(env, { cwd }), new RegExp(line));
  }
  assert.equal(readFileSync(join(cwd, 'notes.txt'), 'utf8'), notes);
});

it('leaves alone a database whose schema is newer', async () => {
  const server = await start();
  await server.stop();
  server.sql('UPDATE tic_tac_toe_schema SET version = 2; DROP TABLE tic_tac_toe_rooms');
  assert.match(await refusal({}, server), /schema has version 2, not 1/);
  assert.throws(() => count(server), /no such table/);
});

it('loses only the rooms that cannot be read', async () => {
  const first = await start();
  const [x] = await pair(first);
  const damaged = [];
  for (const record of [
    `'{"step'`,
    `'null'`,
    `json_set(record, '$.match.moves', json('[4,4]'))`,
    `json_remove(record, '$.players.O')`,
  ]) {
    const { room } = await visitor(first).create();
    first.sql(`UPDATE tic_tac_toe_rooms SET record = ${record} WHERE id = '${room.id}'`);
    damaged.push(room.id);
  }
  const server = await restart(first);
  for (const id of damaged) {
    assert.deepEqual(await visitor(server).open(id), { refusal: 'no-room' });
    await until(() => server.errors.includes(`Room ${id} cannot be read`));
  }
  assert.ok(await opens(server, x));
});

it('forgets an unjoined room after a day, and a match after 30 idle days', async () => {
  const server = await start();
  const alone = await visitor(server).create();
  const [[idle], [x, o]] = [await pair(server), await pair(server)];
  const open = () => Promise.all([alone, idle, x].map((each) => opens(server, each)));
  pass(server, 0.99);
  assert.deepEqual(await open(), [true, true, true]);
  pass(server, 0.02);
  assert.deepEqual(await open(), [false, true, true]);
  pass(server, 28.98);
  assert.deepEqual(await open(), [false, true, true]);
  await takeTurns([x, o], [0]);
  pass(server, 0.02);
  assert.deepEqual(await open(), [false, false, true]);
  assert.deepEqual(await idle.act('move', { cell: 0 }), { refusal: 'no-room' });
  assert.equal(count(await restart(server)), 1);
});

it('lets a flood of rooms cost only the oldest invitations', async () => {
  const first = await start();
  const [x, o] = await pair(first);
  await takeTurns([x, o], [0]);
  const older = await visitor(first).create();
  flood(first, 100_500, Date.now() + 1);
  const newer = await visitor(first).create();
  const server = await restart(first);
  assert.equal(count(server), 100_001);
  const open = await Promise.all([x, older, newer].map((each) => opens(server, each)));
  assert.deepEqual(open, [true, false, true]);
  await takeTurns(await pair(server), [0]);
});

it('bounds a flood of joined rooms too, and still lets others play', async () => {
  const first = await start();
  const [before] = await pair(first);
  flood(first, 500_000, 'NULL');
  let server = await restart(first);
  await until(() => /500000 matches are stored/.test(server.errors));
  const during = await pair(server);
  await takeTurns(during, [0]);
  await (await enter(server, before.room.id, { secret: before.secret })).act('move', { cell: 0 });
  flood(server, 100_000, Date.now() + 1);
  server = await restart(server);
  assert.equal(count(server), 600_001);
  assert.deepEqual([await opens(server, before), await opens(server, during[0])], [true, false]);
});

it('answers an argument with the names of its variables, and does not start', async () => {
  assert.match(await refusal({}, { argv: [process.execPath, COMMAND, '--help'] }), /PORT, HOST/);
});
