// Several instances on one real PostgreSQL.
import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { it } from 'node:test';
import { attachRooms } from 'tic-tac-toe-element/server';
import { usePostgres } from './postgres.mjs';
import {
  afterTest,
  enter,
  listen,
  pair,
  refusal,
  start,
  takeTurns,
  until,
  visitor,
  X_WINS,
} from './rooms-support.mjs';
import { ROOT } from './support.mjs';

const postgres = usePostgres();

const startTwo = (env) => Promise.all([start(env), start(env)]);

it('instances start together, share a room, and play on when one is killed', async () => {
  const ROOMS_FILE = join(ROOT, 'test/fixtures/rooms/rooms-0e10c67.json');
  const [a, b] = await startTwo({ DATABASE_URL: await postgres.create(), ROOMS_FILE });
  assert.deepEqual((await enter(b, 'acac54637368feaf28439ae4')).room.match.moves, [4, 0]);
  const [x, o] = await pair(a, { other: b });
  await takeTurns([x, o], [0, 3]);
  assert.equal((await x.act('free')).refusal, 'refused');

  await b.stop();
  await x.act('move', { cell: 1 });
  await until(() => !x.presence.O);
  const back = await enter(a, x.room.id, { secret: o.secret });
  await takeTurns([back, x], [4, 2]);
  assert.deepEqual([back.room.match.moves, x.presence.O], [X_WINS, true]);
  assert.deepEqual([await a.stop('SIGTERM'), a.errors + b.errors], [0, '']);
});

it('a player on another instance is not taken for away, even by one who has just come', async () => {
  const [a, b] = await startTwo({ DATABASE_URL: await postgres.create() });
  const [x, o] = await pair(a);
  const tab = visitor(b, { secret: x.secret });
  const [, freed] = await Promise.all([tab.open(x.room.id), tab.act('free')]);
  assert.equal(freed.refusal, 'refused');
  await until(() => tab.presence?.O);
  o.socket.close();
  await until(() => !tab.presence.O);
  assert.equal((await tab.act('free')).room.names.O, null);
});

it('play survives a crash of the database, and a restart', async () => {
  const [a, b] = await startTwo({ DATABASE_URL: await postgres.create() });
  const [x, o] = await pair(a, { other: b });
  for (const [mode, cells] of Object.entries({ immediate: [0, 3], fast: [1, 4] })) {
    const { room } = x;
    await postgres.stop(mode);
    const reply = await x.act('move', { cell: 8 });
    await postgres.start();
    assert.deepEqual(reply, { refusal: 'fault', room });
    await takeTurns([x, o], cells);
  }
  await takeTurns([x, o], [2]);
  assert.deepEqual(o.room.match.moves, X_WINS);
  assert.match(a.errors, /ECONNREFUSED/);
});

it('with the database down, an instance stops cleanly, and none starts', async () => {
  const DATABASE_URL = await postgres.create();
  const server = await start({ DATABASE_URL });
  await pair(server);
  await postgres.stop();
  afterTest(postgres.start);
  assert.equal(await server.stop('SIGTERM'), 0);
  const line = await refusal({ DATABASE_URL: `${DATABASE_URL}?password=hush` });
  assert.match(line, /postgres:\/\/127.0.0.1:\d+\/rooms_\d cannot be opened: .*ECONNREFUSED/);
  assert.doesNotMatch(line, /hush/);
});

it('a winning move sent to two instances at once counts once, as does its onGameOver', async () => {
  const database = await postgres.create();
  const ended = [];
  async function instance() {
    const server = createServer();
    const rooms = await attachRooms(server, {
      database,
      onGameOver: ({ room }) => ended.push(room),
    });
    afterTest(rooms.close);
    return listen(server);
  }
  const [a, b] = await Promise.all([instance(), instance()]);
  async function race() {
    const [x, o] = await pair(a, { other: b });
    await takeTurns([x, o], X_WINS.slice(0, -1));
    const tabs = [x, await enter(b, x.room.id, { secret: x.secret })];
    const [first, second] = await Promise.all(tabs.map((tab) => tab.act('move', { cell: 2 })));
    assert.deepEqual([first.room.match.score.X, second], [1, first]);
    return x.room.id;
  }
  const ids = await Promise.all(Array.from({ length: 30 }, race));
  assert.deepEqual(ended.sort(), ids.sort());
});

it('expiry and the limit on invitations hold here too', async () => {
  const DATABASE_URL = await postgres.create();
  const first = await start({ DATABASE_URL });
  const [[x], [idle]] = [await pair(first), await pair(first)];
  await postgres.query(
    DATABASE_URL,
    `UPDATE tic_tac_toe_rooms SET expires_at = 0 WHERE id = '${idle.room.id}';
     INSERT INTO tic_tac_toe_rooms
     SELECT n, 1, ${Date.now() * 2}, n, '' FROM generate_series(1, 100010) AS n`,
  );
  const second = await start({ DATABASE_URL });
  const rows = await postgres.query(DATABASE_URL, 'SELECT count(*) FROM tic_tac_toe_rooms');
  assert.deepEqual(rows, [{ count: '100001' }]);
  assert.equal((await enter(second, x.room.id)).room.id, x.room.id);
});
