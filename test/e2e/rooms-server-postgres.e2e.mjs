// Several instances on one real PostgreSQL.
import assert from 'node:assert/strict';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { it } from 'node:test';
import { countRows, newPostgres, roomsOn, watchLog } from './databases.mjs';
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

/** Passes connections on to a database. `links` has each one's ends, and all that its client said. */
async function relayTo({ url }, onSend = () => {}) {
  const [address, links] = [new URL(url), []];
  const { port } = address;
  const relay = createServer((client) => {
    const link = { client, server: connect(port, '127.0.0.1'), said: '' };
    links.push(link);
    for (const end of [client, link.server]) end.on('error', () => {});
    afterTest(() => link.server.destroy());
    client.pipe(link.server).pipe(client);
    client.on('data', (data) => ((link.said += data), onSend(link)));
  });
  address.port = new URL((await listen(relay)).url).port;
  return { url: address.href, links };
}

const connectionsTo = (database, condition = 'true') =>
  countRows(
    database,
    `pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid() AND ${condition}`,
  );

it('instances start together, share a room, and play on when one is killed', async () => {
  const ROOMS_FILE = join(ROOT, 'test/fixtures/rooms/rooms-0e10c67.json');
  const [a, b] = await startTwo({ DATABASE_URL: await postgres.create(), ROOMS_FILE });
  assert.deepEqual((await enter(b, 'acac54637368feaf28439ae4')).room.match.moves, [4, 0]);
  const [x, o] = await pair(a, { other: b });
  await takeTurns([x, o], [0, 3]);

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
  await tab.open(x.room.id);
  await until(() => tab.presence);
  assert.deepEqual(tab.heard[0], ['presence', { X: true, O: true }]);
  o.socket.close();
  await until(() => !tab.presence.O);
});

it('play survives a crash of the database, and a spell as a standby leaks no connection', async () => {
  const database = await newPostgres(postgres);
  const [a, b] = await startTwo({ DATABASE_URL: database.url });
  const [x, o] = await pair(a, { other: b });
  const { room } = x;
  await postgres.stop('immediate');
  const reply = await x.act('move', { cell: 8 });
  await postgres.start();
  assert.deepEqual(reply, { refusal: 'fault', room });
  assert.match(a.errors, /ECONNREFUSED/);
  await takeTurns([x, o], [0]);

  const promote = await postgres.demote();
  try {
    assert.equal((await o.act('move', { cell: 8 })).refusal, 'fault');
    assert.match(await refusal({ DATABASE_URL: database.url }), /read-only, as a standby is/);
    await until(() => [a, b].every(({ errors }) => /LISTEN during recovery/.test(errors)));
    await until(async () => (await connectionsTo(database, `query LIKE 'LISTEN%'`)) === 0);
  } finally {
    await promote();
  }
  await takeTurns([o, x], X_WINS.slice(1));
});

it('behind a table lock, moves fail, hold no connection, and are not stored later', async (test) => {
  watchLog(test);
  const database = await newPostgres(postgres);
  const host = await roomsOn(database);
  const tables = await Promise.all(Array.from({ length: 5 }, () => pair(host)));
  const unlock = await database.lock();
  const replies = await Promise.all(tables.map(([x]) => x.act('move', { cell: 4 })));
  assert.deepEqual(new Set(replies.map(({ refusal }) => refusal)), new Set(['fault']));
  await until(async () => (await connectionsTo(database, `wait_event_type = 'Lock'`)) === 0);
  await unlock();
  for (const players of tables) await takeTurns(players, [0]);
});

it('pushes resume by themselves when the listening connection dies in silence', async (test) => {
  watchLog(test);
  const database = await newPostgres(postgres);
  const relay = await relayTo(database);
  const [x, o] = await pair(await roomsOn(database), { other: await roomsOn(relay) });
  const { client, server } = relay.links.find(({ said }) => said.includes('LISTEN'));
  server.unpipe();
  client.unpipe().resume();
  await takeTurns([x, o], [4]);
  assert.ok(client.readableEnded || client.destroyed);
});

it('a win that is committed, though the instance never hears so, reaches onGameOver', async (test) => {
  watchLog(test);
  const database = await newPostgres(postgres);
  const relay = await relayTo(database, ({ client, server, said }) => {
    if (!/INSERT INTO tic_tac_toe_results.*COMMIT/s.test(said)) return;
    server.unpipe().once('data', () => client.destroy());
    server.resume();
  });
  const games = [];
  const [x, o] = await pair(await roomsOn(relay, { onGameOver: (game) => games.push(game) }));
  await takeTurns([x, o], X_WINS.slice(0, -1));
  assert.equal((await x.act('move', { cell: 2 })).refusal, 'fault');
  await database.sql('UPDATE tic_tac_toe_results SET due_at = due_at - 20000');
  await until(() => games.length);
  assert.deepEqual(games[0].moves, X_WINS);
});

it('a role without CREATE starts once the tables exist, and is told what else it lacks', async () => {
  const database = await newPostgres(postgres);
  await database.sql('CREATE ROLE app LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC');
  const asApp = { url: database.url.replace('rooms:', 'app:') };
  await assert.rejects(roomsOn(asApp), /tables cannot be made: permission denied for schema/);
  await roomsOn(database);
  await database.sql('GRANT SELECT, INSERT, UPDATE ON ALL TABLES IN SCHEMA public TO app');
  await assert.rejects(roomsOn(asApp), /lacks permission for .*DELETE on tic_tac_toe_rooms/);
  await database.sql('GRANT DELETE ON ALL TABLES IN SCHEMA public TO app');
  await takeTurns(await pair(await roomsOn(asApp, { onGameOver() {} })), X_WINS);
});

it('a database that could not hold every name is refused at the start', async () => {
  const url = await postgres.create('ENCODING LATIN1 TEMPLATE template0');
  await assert.rejects(roomsOn({ url }), /encoding is LATIN1, and players' names need UTF8/);
});

it('an instance whose clock is a month ahead deletes no room', async (test) => {
  const database = await newPostgres(postgres);
  const [x] = await pair(await roomsOn(database));
  await database.sql(`INSERT INTO tic_tac_toe_rooms VALUES ('expired', 1, 0, NULL, '')`);
  test.mock.timers.enable({ apis: ['Date'], now: Date.now() + 31 * 24 * 60 * 60_000 });
  await roomsOn(database);
  test.mock.timers.reset();
  await until(async () => (await countRows(database, 'tic_tac_toe_rooms')) < 2);
  assert.equal((await x.open()).refusal, undefined);
});

it('with the database down, an instance stops cleanly, and none starts', async () => {
  const DATABASE_URL = await postgres.create();
  const server = await start({ DATABASE_URL });
  await pair(server);
  await postgres.stop();
  afterTest(postgres.start);
  assert.equal(await server.stop('SIGTERM'), 0);
  const line = await refusal({ DATABASE_URL: `${DATABASE_URL}?password=hush` });
  assert.match(line, /postgres:\/\/127.0.0.1:\d+\/rooms_\d+ cannot be opened: .*ECONNREFUSED/);
  assert.doesNotMatch(line, /hush/);
});

it('a winning move sent to two instances at once counts once, as does its onGameOver', async () => {
  const database = await newPostgres(postgres);
  const ended = [];
  const instance = () => roomsOn(database, { onGameOver: ({ room }) => ended.push(room) });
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
