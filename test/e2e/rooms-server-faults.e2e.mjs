// Starting, stopping and crashing, and what the database keeps.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { it } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import { attachRooms } from 'tic-tac-toe-element/server';
import { Store } from '../../dist/lib/online/server/store.js';
import { newSqlite, roomsOn, watchLog } from './databases.mjs';
import {
  afterTest,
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

const opens = async (server, { room }) => !!(await visitor(server).open(room.id)).room;
const count = (server) => server.sql('SELECT count(*) AS rooms FROM tic_tac_toe_rooms')[0].rooms;

async function restart(server) {
  await server.stop();
  return server.startAgain();
}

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

it('moves wait for a locked SQLite file while the process goes on, and then land', async () => {
  const database = newSqlite();
  const host = await roomsOn(database);
  const tables = await Promise.all([1, 2, 3].map(() => pair(host)));
  // The lock is this process's own, so a server that blocked could never see it go.
  const unlock = await database.lock();
  const moves = Promise.all(tables.map(([x]) => x.act('move', { cell: 4 })));
  assert.equal(await Promise.race([moves, delay(1200, 'waiting')]), 'waiting');
  for (const [, o] of tables) assert.deepEqual([o.room.step, (await o.open()).room.step], [0, 0]);
  await host.rooms.ping();
  unlock();
  for (const { refusal, room } of await moves)
    assert.deepEqual([refusal, room.step], [undefined, 1]);
  const stored = await database.sql(`SELECT record ->> '$.step' AS step FROM tic_tac_toe_rooms`);
  assert.deepEqual(stored, Array(3).fill({ step: 1 }));
  await host.rooms.close();
  await assert.rejects(host.rooms.ping(), /closed/);
});

it('a second instance on a SQLite file says so at its start, and no move is lost', async () => {
  const old = await start();
  const [x, o] = await pair(old);
  const fresh = await start({}, { cwd: old.cwd });
  await until(() => /Another instance is using rooms.db/.test(fresh.errors));
  const moved = await enter(fresh, x.room.id, { secret: x.secret });
  await moved.act('move', { cell: 4 });
  await o.open();
  await o.act('move', { cell: 0 });
  assert.deepEqual([await old.stop('SIGTERM'), old.errors], [0, '']);
  assert.deepEqual((await moved.open()).room.match.moves, [4, 0]);
  const alone = await restart(fresh);
  assert.deepEqual([await alone.stop('SIGTERM'), alone.errors], [0, '']);
});

it('a room that is opened again is not replayed, unless a backup has put another in its place', async (test) => {
  const log = watchLog(test);
  const database = newSqlite();
  const host = await roomsOn(database);
  const [x, o] = await pair(host);
  await takeTurns([x, o], [4]);
  await host.rooms.close();
  const store = await Store.open(database.url);
  afterTest(() => store.close());
  const first = await store.load(x.room.id);
  assert.equal(await store.load(x.room.id), first);
  await database.sql(`UPDATE tic_tac_toe_rooms SET record = replace(record, '[4]', '[8]')`);
  assert.deepEqual((await store.load(x.room.id, first)).snapshot.context.game.moves, [8]);
  assert.deepEqual(log, []);
});

it('refuses an empty database, which SQLite would keep nowhere', async () => {
  for (const database of ['', ' ', null]) {
    await assert.rejects(attachRooms(createServer(), { database }), /database is empty/);
  }
});

it('takes a file: URL for its SQLite file', async () => {
  const cwd = newFolder();
  mkdirSync(join(cwd, 'my data'));
  await start({ DATABASE_URL: 'file:./my data/a.db' }, { cwd });
  assert.ok(existsSync(join(cwd, 'my data/a.db')));
});

it('acknowledges no move that a full disk has lost, and stops without a stack trace', async () => {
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
  assert.equal(await full.stop('SIGTERM'), 0);
  assert.match(full.errors, /^(tic-tac-toe rooms: .*\n)+$/);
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
  server.sql('UPDATE tic_tac_toe_schema SET version = 3; DROP TABLE tic_tac_toe_rooms');
  assert.match(await refusal({}, server), /schema has version 3, not 2/);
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

it('answers an argument with the names of its variables, and does not start', async () => {
  assert.match(await refusal({}, { argv: [process.execPath, COMMAND, '--help'] }), /PORT, HOST/);
});
