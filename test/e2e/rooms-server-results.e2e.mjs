// Every finished game reaches onGameOver, whatever fails.
import assert from 'node:assert/strict';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import fc from 'fast-check';
import { bothKinds, countRows, newSqlite, roomsOn, watchLog } from './databases.mjs';
import { usePostgres } from './postgres.mjs';
import { newFolder, pair, start, takeTurns, until, visitor, X_WINS } from './rooms-support.mjs';

const SEED = Number(process.env.SEED ?? 1);
const KINDS = bothKinds(usePostgres());

const waiting = (database) => countRows(database, 'tic_tac_toe_results');

async function playGame(host) {
  const players = await pair(host);
  await takeTurns(players, X_WINS);
  return players[0].room.id;
}

/** Two players play game after game, and try the other instance when one fails. Gives the games. */
async function playOn(instances, [x, o], shouldStop) {
  const players = { X: x, O: o };
  let { room } = o;
  let reconnections = 0;
  async function act(seat, type, fields) {
    if (!players[seat].socket.connected) {
      const { socket, secret } = players[seat];
      socket.close();
      players[seat] = visitor(instances[reconnections++ % 2], { secret });
      if (!(await Promise.race([players[seat].isLetIn, delay(2000)]))) return;
    }
    await players[seat].open(room.id);
    if (!players[seat].socket.connected) return;
    room = (await players[seat].act(type, { step: room.step, ...fields })).room ?? room;
  }
  for (;;) {
    const { opener, moves } = room.match;
    const isOver = moves.length === X_WINS.length;
    if (isOver && shouldStop()) break;
    const mover = (opener === 'X') === (moves.length % 2 === 0) ? 'X' : 'O';
    const action = isOver
      ? act(room.offer ? 'O' : 'X', 'rematch')
      : act(mover, 'move', { cell: X_WINS[moves.length] });
    await Promise.all([action.catch(() => {}), delay(30)]);
  }
  return Array.from({ length: room.round }, (_, index) => `${room.id}/${index + 1}`);
}

/** The journal's faults: a call while another runs, or after one whose instance lived on. */
function needlessCalls(journal) {
  const lastCalls = new Map();
  return journal.filter(([event, instance, game]) => {
    if (event === 'failed') lastCalls.delete(game);
    if (event === 'killed') {
      for (const [each, caller] of lastCalls) if (caller === instance) lastCalls.delete(each);
    }
    if (event !== 'called') return false;
    const isNeedless = lastCalls.has(game);
    lastCalls.set(game, instance);
    return isNeedless;
  });
}

async function playThroughFaults(test, [kind, newDatabase]) {
  const database = await newDatabase();
  const JOURNAL = join(newFolder(), 'journal');
  writeFileSync(JOURNAL, '');
  const argv = [process.execPath, join(import.meta.dirname, 'results-host.mjs')];
  const instances = await Promise.all(
    ['0', '1'].map((NAME) => start({ DATABASE_URL: database.url, JOURNAL, NAME }, { argv })),
  );
  const tables = [];
  while (tables.length < 8) tables.push(await pair(instances[0]));
  let areFaultsOver = false;
  const playing = Promise.all(tables.map((table) => playOn(instances, table, () => areFaultsOver)));

  const faults = fc.record({
    wait: fc.integer({ min: 200, max: 700 }),
    table: fc.constantFrom('tic_tac_toe_rooms', 'tic_tac_toe_results'),
    isLocked: fc.boolean(),
  });
  const plan = fc.sample(fc.noBias(faults), { seed: SEED, numRuns: 6 });
  for (const { wait, table, isLocked } of plan) {
    await delay(wait);
    // The worst moment is while a call runs.
    const [, instance] = await until(() =>
      readFileSync(JOURNAL, 'utf8').match(/called (\d) .*\n$/),
    );
    const unlock = isLocked ? await database.lock(table) : undefined;
    if (unlock) await delay(wait);
    await instances[instance].stop();
    appendFileSync(JOURNAL, `killed ${instance}\n`);
    await unlock?.();
    instances[instance] = await instances[instance].startAgain();
  }
  areFaultsOver = true;
  const games = (await playing).flat();
  await until(async () => (await waiting(database)) === 0);

  const journal = readFileSync(JOURNAL, 'utf8')
    .split('\n')
    .map((line) => line.split(' '));
  const gamesThat = (wanted) =>
    journal.flatMap(([event, , game]) => (event === wanted ? game : []));
  const [called, failed, resolved] = ['called', 'failed', 'resolved'].map(gamesThat);
  assert.deepEqual(new Set(resolved), new Set(games), kind);
  assert.deepEqual(needlessCalls(journal), [], kind);
  assert.ok(failed.length > 0);
  const killed = called.length - failed.length - resolved.length;
  test.diagnostic(`${kind}: ${games.length} games, ${failed.length} failed, ${killed} killed`);
}

it('two instances that are killed, locked out and failing report every game, and repeat only after a fault', async (test) => {
  await Promise.all(KINDS.map((kind) => playThroughFaults(test, kind)));
});

it('a slow onGameOver keeps its result from the other instance, and close() waits for it', async (test) => {
  watchLog(test);
  async function check([, newDatabase]) {
    const database = await newDatabase();
    const calls = [];
    const onGameOver = () => new Promise((resolve) => calls.push(resolve));
    const host = await roomsOn(database, { onGameOver });
    await roomsOn(database, { onGameOver });
    await playGame(host);
    const dueAt = async () => (await database.sql('SELECT * FROM tic_tac_toe_results'))[0].due_at;
    const first = Number(await dueAt());
    await until(async () => (await dueAt()) > first + 2000);
    setTimeout(calls[0], 200);
    await host.rooms.close();
    assert.deepEqual([calls.length, await waiting(database)], [1, 0]);
  }
  await Promise.all(KINDS.map(check));
});

it('close() gives up on an onGameOver that hangs, and the next start offers the same game', async () => {
  const database = newSqlite();
  const games = [];
  const hang = (game) => (games.push(game), new Promise(() => {}));
  const first = await roomsOn(database, { onGameOver: hang });
  await playGame(first);
  await first.rooms.close();
  // As if the clock had been a month ahead until now.
  await database.sql('UPDATE tic_tac_toe_results SET due_at = due_at + 31 * 86400000');
  await roomsOn(database, { onGameOver: (game) => games.push(game) });
  await until(async () => (await waiting(database)) === 0);
  assert.deepEqual(games, [games[0], games[0]]);
  assert.deepEqual([games[0].moves, games[0].players], [X_WINS, { X: null, O: null }]);
});

it('thousands of results that always fail hold up no other, and log one line', async (test) => {
  const log = watchLog(test);
  const database = newSqlite();
  const [failed, calls] = [[], []];
  function onGameOver({ room }) {
    if (!room) throw new Error(`Failure ${failed.push(room)}`);
    if (calls.push(room) === 1) throw new Error('Not yet.');
  }
  const host = await roomsOn(database, { onGameOver });
  await database.sql(`
    WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 5000)
    INSERT INTO tic_tac_toe_results SELECT n, 3, 0, '{}' FROM numbers`);
  await until(() => failed.length);
  const id = await playGame(host);
  await until(() => calls.length === 2);
  assert.deepEqual(calls, [id, id]);
  assert.ok(failed.length < 1000, `${failed.length} calls`);
  await until(async () => (await waiting(database)) === 5000);
  assert.match(log.join('\n'), /^.*onGameOver failed in room .*Failure 1 .*$/);
});

it('a server with no onGameOver stores no result', async () => {
  const database = newSqlite();
  await playGame(await roomsOn(database));
  assert.equal(await waiting(database), 0);
});
