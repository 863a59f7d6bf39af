// What rooms cost their server. Each server has a process of its own, and is charged its CPU time.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { io } from 'socket.io-client';
import { chooseMove, createGame, play } from '../dist/lib/entries/core.js';
import { median } from './support.mjs';

const RULES = { variant: 'classic', size: 15, winLength: 5 };
const GAMES = 20;
const ROUNDS = 7;
const SHORTEST_GAME = 9;

/** A whole game between two seeded computers. */
async function recordGame(seed) {
  let game = createGame(RULES);
  while (game.turn) game = play(game, await chooseMove(game, { difficulty: 'medium', seed }));
  return game.moves;
}

async function startServer(file, execArgv = []) {
  const child = fork(join(import.meta.dirname, 'rooms-server.mjs'), file ? [file] : [], {
    execArgv,
    env: { NODE_ENV: 'production' },
  });
  const [port] = await once(child, 'message');
  return {
    url: `http://127.0.0.1:${port}`,
    usage: async () => (child.send('usage'), (await once(child, 'message'))[0]),
    stop: () => (child.kill(), once(child, 'exit')),
  };
}

const connect = (url, options) =>
  io(url, { transports: ['websocket'], forceNew: true, reconnection: false, ...options });
const next = (socket, event) => new Promise((resolve) => socket.once(event, resolve));

/** Seats two players. `move` resolves once both know of the move. */
async function ourTable({ url }) {
  const players = [0, 1].map(() =>
    connect(url, { path: '/rooms', auth: { secret: randomBytes(16).toString('hex') } }),
  );
  const { room } = await players[0].emitWithAck('create', { rules: RULES, name: 'X' });
  await players[1].emitWithAck('open', room.id);
  async function act(index, action) {
    const told = next(players[1 - index], 'room');
    assert.equal((await players[index].emitWithAck('act', action)).refusal, undefined);
    return told;
  }
  await act(1, { type: 'join', name: 'O' });
  return {
    players,
    move: async (cell, step) =>
      assert.equal((await act(step % 2, { type: 'move', step, cell })).step, step + 1),
    poll: () => Promise.all(players.map((player) => player.emitWithAck('open', room.id))),
  };
}

/** The same, with the messages that boardgame.io's client sends. */
async function theirTable({ url }) {
  const match = randomBytes(12).toString('hex');
  const players = [0, 1].map(() => connect(`${url}/default`));
  for (const [id, player] of players.entries()) {
    player.emit('sync', match, `${id}`, undefined, 2);
    await next(player, 'sync');
  }
  async function move(cell, step) {
    const playerID = `${step % 2}`;
    const action = { type: 'MAKE_MOVE', payload: { type: 'mark', args: [cell], playerID } };
    const told = players.map(
      (player) => new Promise((resolve) => player.once('update', (_, state) => resolve(state))),
    );
    players[step % 2].emit('update', action, step, match, playerID);
    for (const { G } of await Promise.all(told)) assert.equal(G.cells[cell], playerID);
  }
  return { players, move };
}

const leave = (tables) => tables.forEach(({ players }) => players.forEach((each) => each.close()));

/** Milliseconds of the server's CPU for a move, with one move under way at a time. */
async function costOfMove({ server, seat }, games) {
  const tables = await Promise.all(games.map(() => seat(server)));
  const before = await server.usage();
  for (const [index, cells] of games.entries()) {
    for (const [step, cell] of cells.entries()) await tables[index].move(cell, step);
  }
  const after = await server.usage();
  leave(tables);
  const spent = (name) => after[name] - before[name];
  return (spent('userCPUTime') + spent('systemCPUTime')) / 1000 / games.flat().length;
}

/** A server that starts on a file with this many copies of a played room. */
async function withRooms(folder, count, game) {
  const file = join(folder, `${count}.db`);
  const filler = await startServer(file);
  const table = await ourTable(filler);
  for (const [step, cell] of game.entries()) await table.move(cell, step);
  leave([table]);
  await filler.stop();
  new Sqlite(file).exec(`
    WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < ${count})
    INSERT INTO tic_tac_toe_rooms
    SELECT lower(hex(randomblob(12))), version, expires_at, spare_seen_at, record
    FROM tic_tac_toe_rooms, copies;
    PRAGMA wal_checkpoint(TRUNCATE)`);
  return { server: await startServer(file), seat: ourTable };
}

async function measureMoves(report, folder, games) {
  const entrants = [
    await withRooms(folder, 100, games[0]),
    await withRooms(folder, 10_000, games[0]),
    { server: await startServer(), seat: theirTable },
  ];
  // They take turns, so that a busy spell falls on all. The first round only warms them up.
  const costs = entrants.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, entrant] of entrants.entries()) {
      costs[index].push(await costOfMove(entrant, games));
    }
  }
  for (const { server } of entrants) await server.stop();
  const [few, many, theirs] = costs.map((each) => median(each.slice(1)));
  const cpu = (cost, base) =>
    `${cost.toFixed(2)} ms${base ? `, ${(cost / base).toFixed(2)} times` : ''}`;
  report('Games', `${GAMES} on 15×15, of ${games.flat().length} moves in all, ${ROUNDS} times`);
  report("CPU for a move, boardgame.io's server in memory", cpu(theirs));
  report('CPU for a move, on disk', cpu(few, theirs), 'no more than theirs', few <= theirs);
  report('From 10,000 stored rooms, against 100', cpu(many, few), '1.3 times', many <= 1.3 * few);
}

/** The most megabytes that the process has held: with 2,000 players seated, and once they play. */
async function memoryOfCrowd(folder, games, flags) {
  const server = await startServer(join(folder, 'crowd.db'), flags);
  const peak = async () => Math.ceil(((await server.usage()).maxRSS * 1024) / 1e6);
  const tables = [];
  while (tables.length < 1000) {
    tables.push(...(await Promise.all(Array.from({ length: 50 }, () => ourTable(server)))));
  }
  const seated = await peak();
  // Everyone stays connected, and fifty tables move at a time.
  for (const step of Array(SHORTEST_GAME).keys()) {
    for (let first = 0; first < tables.length; first += 50) {
      const moveAt = (table, index) =>
        table.move(games[index % GAMES][step], step).then(table.poll);
      await Promise.all(tables.slice(first, first + 50).map(moveAt));
    }
  }
  assert.ok(tables.every(({ players }) => players.every(({ connected }) => connected)));
  const playing = await peak();
  leave(tables);
  await server.stop();
  return { seated, playing };
}

async function measureMemory(report, folder, games) {
  const { seated, playing } = await memoryOfCrowd(folder, games);
  report('Memory, 2,000 players connected', `${seated} MB`, '250 MB', seated <= 250);
  // With memory to spare, Node lets garbage grow to several times what is in use.
  report('At the peak of their play', `${playing} MB`);
  const flag = '--max-old-space-size=96';
  const { playing: capped } = await memoryOfCrowd(folder, games, [flag]);
  report(`The same, with ${flag}`, `${capped} MB`, '250 MB', capped <= 250);
}

export default async function rooms(report) {
  const games = [];
  for (let seed = 1; seed <= GAMES; seed++) games.push(await recordGame(seed));
  // Not the system's temporary folder, which may be in memory.
  const folder = mkdtempSync(join(import.meta.dirname, 'rooms-'));
  try {
    await measureMoves(report, folder, games);
    await measureMemory(report, folder, games);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
