// The rooms that a released server kept in rooms.json.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { enter, newFolder, refusal, start, takeTurns, until, visitor } from './rooms-support.mjs';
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

it('open whole, and each cookie holds its seat', async () => {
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

it('are taken in once: a restart neither undoes play nor brings back what expired', async () => {
  let server = await start({}, folderWith(FIXTURE));
  await takeTurns([await sit(server, underWay, 'O'), await sit(server, underWay, 'X')], [8]);
  server.sql(`UPDATE tic_tac_toe_rooms SET expires_at = 0 WHERE id = '${unjoined[0]}'`);
  await server.stop();
  server = await server.startAgain();
  assert.deepEqual((await enter(server, underWay[0])).room.match.moves, [4, 0, 8]);
  assert.deepEqual(await visitor(server).open(unjoined[0]), { refusal: 'no-room' });
});

it('open though one of them is damaged', async () => {
  const server = await start({}, folderWith(JSON.stringify([['broken', {}], underWay])));
  assert.equal((await sit(server, underWay, 'X')).room.seat, 'X');
  await until(() => /Room 1 of rooms.json cannot be read/.test(server.errors));
});

it('stop the start if the whole file is damaged, which is left as it is', async () => {
  const folder = folderWith(FIXTURE.slice(0, 100));
  assert.match(await refusal({}, folder), /rooms.json cannot be read/);
  assert.equal(readFileSync(join(folder.cwd, 'rooms.json'), 'utf8'), FIXTURE.slice(0, 100));
});
