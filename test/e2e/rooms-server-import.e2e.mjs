// The rooms that earlier releases stored: in rooms.json, and in schema 1.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { bothKinds, roomsOn, watchLog } from './databases.mjs';
import { usePostgres } from './postgres.mjs';
import { enter, newFolder, start, takeTurns, until, visitor } from './rooms-support.mjs';
import { ROOT } from './support.mjs';

const FIXTURE = readFileSync(join(ROOT, 'test/fixtures/rooms/rooms-0e10c67.json'), 'utf8');
const ROOMS = JSON.parse(FIXTURE);
const [underWay, finished, unjoined] = ROOMS;

function folderWith(text) {
  const cwd = newFolder();
  writeFileSync(join(cwd, 'rooms.json'), text);
  return { cwd };
}

const sit = (server, [id, { players }], seat) =>
  enter(server, id, { extraHeaders: { cookie: `theme=dark; ttt-player=${players[seat]}` } });

it('the rooms of rooms.json open whole, and each cookie holds its seat', async () => {
  const { cwd } = folderWith(FIXTURE);
  const server = await start({ ROOMS_FILE: join(cwd, 'rooms.json') });
  for (const entry of ROOMS) {
    const [id, { players, match, rematch }] = entry;
    for (const seat of ['X', 'O'].filter((mark) => players[mark])) {
      const { room } = await sit(server, entry, seat);
      assert.deepEqual([room.seat, room.match, room.offer?.by ?? null], [seat, match, rematch]);
    }
    assert.equal((await enter(server, id)).room.seat, null);
  }
  assert.equal((await (await sit(server, finished, 'X')).act('accept')).room.round, 2);
  assert.equal((await (await enter(server, unjoined[0])).act('join', { name: '' })).room.seat, 'O');

  assert.equal(readFileSync(join(cwd, 'rooms.json'), 'utf8'), FIXTURE);
  assert.ok(existsSync(join(cwd, 'rooms.db')));
  const { X } = underWay[1].players;
  assert.ok(!readFileSync(join(cwd, 'rooms.db-wal'), 'latin1').includes(X));
  const page = await fetch(server.url, { headers: { cookie: `ttt-player=${X}` } });
  assert.match(page.headers.get('set-cookie'), new RegExp(`^ttt-player=${X}; Max-Age=.*HttpOnly`));
});

it('rooms.json is taken in once: a restart neither undoes play nor brings back what expired', async () => {
  let server = await start({}, folderWith(FIXTURE));
  await takeTurns([await sit(server, underWay, 'O'), await sit(server, underWay, 'X')], [8]);
  server.sql(`UPDATE tic_tac_toe_rooms SET expires_at = 0 WHERE id = '${unjoined[0]}'`);
  await server.stop();
  server = await server.startAgain();
  assert.deepEqual((await enter(server, underWay[0])).room.match.moves, [4, 0, 8]);
  assert.deepEqual(await visitor(server).open(unjoined[0]), { refusal: 'no-room' });
});

it('the rooms of rooms.json open though one of them is damaged', async () => {
  const server = await start({}, folderWith(JSON.stringify([['broken', {}], underWay])));
  assert.equal((await sit(server, underWay, 'X')).room.seat, 'X');
  await until(() => /Room 1 of rooms.json cannot be read/.test(server.errors));
});

it('a rooms.json that is damaged, or belongs to another program, costs one line of the log', async () => {
  const texts = [FIXTURE.slice(0, 100), '', '{"hall":3}', '[{"id":1},{"id":2}]', '"kitchen"'];
  async function startWith(text) {
    const server = await start({}, folderWith(text));
    assert.equal(await server.stop('SIGTERM'), 0);
    assert.match(server.errors, /^.*rooms.json is left alone.*\n$/);
    assert.equal(readFileSync(join(server.cwd, 'rooms.json'), 'utf8'), text);
  }
  await Promise.all(texts.map(startWith));
});

const SCHEMA_1 = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/rooms/rooms-b083a30.json')));
const DAY = 24 * 60 * 60_000;

for (const [kind, newDatabase] of bothKinds(usePostgres())) {
  it(`the rooms of schema 1 open whole on ${kind}, when two instances upgrade it at once`, async (test) => {
    const log = watchLog(test);
    const { secrets, rooms, sql } = SCHEMA_1;
    const database = await newDatabase();
    const expiresAt = Date.now() + DAY / 2;
    await database.sql(`${sql.join(';')}; UPDATE tic_tac_toe_rooms SET expires_at = ${expiresAt}`);
    // The lock lets both read the old version before either can upgrade.
    setTimeout(await database.lock(), 500);
    const [a, b] = await Promise.all([roomsOn(database), roomsOn(database)]);

    const seated = [];
    for (const { id, rules, names, opener, moves, score } of rooms) {
      const x = await enter(a, id, { secret: secrets.X });
      const o = await enter(b, id, { secret: secrets.O });
      const { room } = x;
      assert.deepEqual(
        [room.rules, room.names, room.match, room.expiresAt, room.news, room.seat, o.room.seat],
        [rules, names, { opener, moves, score }, expiresAt, null, 'X', names.O && 'O'],
      );
      seated.push({ x, o });
    }
    const ids = rooms.map(({ id }) => id);
    const { games } = await visitor(a, { secret: secrets.X }).send('games', ids);
    assert.deepEqual(
      games.map(({ turn }) => turn),
      ['X', 'O', null, 'X', 'O', 'X'],
    );

    const [unjoined, large, ended, resigned, takeback, freed] = seated;
    for (const { o } of [unjoined, freed]) {
      assert.equal((await o.act('join', { name: 'Cy' })).room.seat, 'O');
    }
    assert.equal((await ended.x.act('accept')).room.round, 2);
    assert.equal((await resigned.x.act('move', { cell: 0 })).room.round, 2);
    assert.equal((await takeback.o.act('accept')).room.match.moves.length, 6);
    await large.o.act('move', { cell: 0 });
    assert.deepEqual((await large.x.open()).room.match.moves, [112, 113, 97, 0]);
    assert.doesNotMatch(log.join(), /cannot/);
  });
}
