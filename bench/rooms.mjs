// What rooms cost their server. Each server has a process of its own, and is charged its CPU time.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import Sqlite from 'libsql';
import { io } from 'socket.io-client';
import { WebSocket } from 'ws';
import { chooseMove, createGame, play } from '../dist/lib/entries/core.js';
import { median, ms } from './support.mjs';

const RULES = { variant: 'classic', size: 15, winLength: 5 };
const GAMES = 20;
const ROUNDS = 7;
const SHORTEST_GAME = 9;
/** Ten times the usual crowd, less what a limit of 20,000 open files needs for other things. */
const TENFOLD = 19_900;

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
    ask: async (...task) => (child.send(task), (await once(child, 'message'))[0]),
    stop: () => (child.kill(), once(child, 'exit')),
  };
}

const connect = (url, options) =>
  io(url, { transports: ['websocket'], forceNew: true, reconnection: false, ...options });
const next = (socket, event) => new Promise((resolve) => socket.once(event, resolve));

/** Just enough of Socket.IO's protocol. A crowd of its real clients costs more than the server. */
function visitor({ url }) {
  const socket = new WebSocket(`${url}/rooms/?EIO=4&transport=websocket`);
  const self = new EventEmitter();
  socket.on('message', (data) => {
    const [, type, id, json] = `${data}`.match(/^(4\d|\d)(\d*)(.*)/);
    if (type === '0') socket.send(`40{"secret":"${randomBytes(16).toString('hex')}"}`);
    if (type === '2') socket.send('3');
    if (type === '40') self.emit('connect');
    if (type === '42') self.emit(...JSON.parse(json));
    if (type === '43') self.emit('answer' + id, ...JSON.parse(json));
  });
  socket.on('close', () => assert.ok(!self.isStaying, 'The server has dropped a player.'));
  const connecting = next(self, 'connect');
  let sent = 0;
  return Object.assign(self, {
    isStaying: true,
    close: () => ((self.isStaying = false), socket.terminate()),
    async emitWithAck(...message) {
      await connecting;
      socket.send(`42${++sent}${JSON.stringify(message)}`);
      return next(self, 'answer' + sent);
    },
  });
}

/** Seats two players. `move` resolves once both know of the move. */
async function ourTable(server, rules = RULES) {
  const players = [visitor(server), visitor(server)];
  const { room } = await players[0].emitWithAck('create', { rules, name: 'X' });
  await players[1].emitWithAck('open', room.id);
  async function act(index, action) {
    const told = next(players[1 - index], 'room');
    assert.equal((await players[index].emitWithAck('act', action)).refusal, undefined);
    return told;
  }
  await act(1, { type: 'join', name: 'O' });
  return {
    id: room.id,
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

const cpuBetween = (before, after) =>
  (after.userCPUTime + after.systemCPUTime - before.userCPUTime - before.systemCPUTime) / 1000;

/** Milliseconds of the server's CPU for a move, with one move under way at a time. */
async function costOfMove({ server, seat }, games) {
  const tables = await Promise.all(games.map(() => seat(server)));
  const before = await server.ask('usage');
  for (const [index, cells] of games.entries()) {
    for (const [step, cell] of cells.entries()) await tables[index].move(cell, step);
  }
  const after = await server.ask('usage');
  leave(tables);
  return cpuBetween(before, after) / games.flat().length;
}

/** Adds copies of the file's first room. Each column is SQL, in which `n` counts the copies. */
function copyRoom(file, count, { spareSeenAt, account } = {}) {
  const database = new Sqlite(file);
  database.exec(`
    PRAGMA busy_timeout = 10000; PRAGMA cache_size = -200000;
    WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ${count})
    INSERT INTO tic_tac_toe_rooms
      (id, version, expires_at, spare_seen_at, record, changed_at, account_x)
    SELECT lower(hex(randomblob(12))), version, expires_at, ${spareSeenAt ?? 'NULL'}, record,
      changed_at - n, ${account ?? 'NULL'}
    FROM (SELECT * FROM tic_tac_toe_rooms WHERE rowid = 1), copies;
    PRAGMA wal_checkpoint(TRUNCATE)`);
  database.close();
}

function countRooms(file) {
  const database = new Sqlite(file);
  const [{ count }] = database.prepare('SELECT count(*) AS count FROM tic_tac_toe_rooms').all();
  database.close();
  return count;
}

/** A server on a new file, in which one game has been played. */
async function withOneRoom(file, game) {
  const server = await startServer(file);
  const table = await ourTable(server);
  for (const [step, cell] of game.entries()) await table.move(cell, step);
  leave([table]);
  return server;
}

async function withRooms(folder, count, game) {
  const file = join(folder, `${count}.db`);
  const server = await withOneRoom(file, game);
  copyRoom(file, count - 1);
  return { server, seat: ourTable };
}

/** Makes `count` of something, fifty at a time. */
async function crowdOf(count, make) {
  const crowd = [];
  while (crowd.length < count) crowd.push(...(await Promise.all(Array.from({ length: 50 }, make))));
  return crowd;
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
  report('CPU for a move, on disk', cpu(few, theirs), '1.2 times', few <= 1.2 * theirs);
  report('From 10,000 stored rooms, against 100', cpu(many, few), '1.3 times', many <= 1.3 * few);
}

/** A room that nobody is in, opened again and again. Its moves must not be replayed each time. */
async function measureReopening(report, folder) {
  const server = await startServer(join(folder, 'reopened.db'));
  async function costOfOpening(moves) {
    const table = await ourTable(server, { ...RULES, winLength: 15 });
    for (const step of Array(moves).keys()) {
      // Within the limit on messages.
      if (step === 150) await delay(5000);
      await table.move(step, step);
    }
    leave([table]);
    const before = await server.ask('usage');
    for (let count = 0; count < 200; count++) {
      const guest = visitor(server);
      assert.equal((await guest.emitWithAck('open', table.id)).room.step, moves);
      guest.close();
    }
    return cpuBetween(before, await server.ask('usage')) / 200;
  }
  await costOfOpening(1);
  const [short, long] = [await costOfOpening(1), await costOfOpening(210)];
  await server.stop();
  const figure = `${ms(long)}, against ${ms(short)} for one move`;
  report('CPU to connect and reopen a game of 210 moves', figure, 'twice', long <= 2 * short);
}

/** One file grows from 1,000 rooms to 200,000, and then they all expire. */
async function measureUpkeep(report, folder, game) {
  const file = join(folder, 'upkeep.db');
  const server = await withOneRoom(file, game);
  async function costOfList(player) {
    const costs = [];
    while (costs.length < ROUNDS) costs.push(await server.ask('list', player));
    return median(costs);
  }
  async function reportSweep(name, left) {
    const { total, pause } = await server.ask('sweep');
    assert.equal(countRooms(file), left);
    report(`Longest pause, ${name}`, `${ms(pause)}, of ${ms(total)} in all`, '50 ms', pause <= 50);
  }

  copyRoom(file, 999, { account: "'member ' || (n % 5)" });
  // The first round only warms it up.
  await costOfList('member 1');
  const few = await costOfList('member 1');
  copyRoom(file, 199_000, { account: "'member ' || iif(n % 10, 5 + n % 2000, 0)" });
  // Another process has written, so SQLite's cache needs warming again.
  await costOfList('member 1');
  report("CPU for a list of an account's 100 games, among 1,000 rooms", ms(few));
  for (const [name, player] of [
    ['Among 200,000', 'member 1'],
    ['If 20,000 of them are its own', 'member 0'],
  ]) {
    const many = await costOfList(player);
    report(name, `${ms(many)}, ${(many / few).toFixed(2)} times`, '1.3 times', many <= 1.3 * few);
  }

  await reportSweep('sweeping 200,000 rooms that stay', 200_000);
  const database = new Sqlite(file);
  database.exec(`UPDATE tic_tac_toe_rooms SET expires_at = rowid WHERE rowid > 1;
    PRAGMA wal_checkpoint(TRUNCATE)`);
  database.close();
  await reportSweep('expiring 200,000 rooms', 1);

  const inviters = await crowdOf(4000, async () => {
    const inviter = visitor(server);
    await inviter.emitWithAck('create', { rules: RULES, name: 'X' });
    return inviter;
  });
  copyRoom(file, 100_000, { spareSeenAt: 'n' });
  await reportSweep('with 4,000 connected invitations and a flood', 100_001);
  leave([{ players: inviters }]);
  await server.stop();
}

/** The most megabytes that the process has held: with these players seated, and once they play. */
async function memoryOfCrowd(folder, games, { players, moves, flags }) {
  const server = await startServer(join(folder, 'crowd.db'), flags);
  const peak = async () => Math.ceil(((await server.ask('usage')).maxRSS * 1024) / 1e6);
  const tables = await crowdOf(players / 2, () => ourTable(server));
  const seated = await peak();
  // Everyone stays connected, and fifty tables move at a time.
  for (const step of Array(moves).keys()) {
    for (let first = 0; first < tables.length; first += 50) {
      const moveAt = (table, index) =>
        table.move(games[index % GAMES][step], step).then(table.poll);
      await Promise.all(tables.slice(first, first + 50).map(moveAt));
    }
  }
  const playing = await peak();
  leave(tables);
  await server.stop();
  return { seated, playing };
}

async function measureMemory(report, folder, games) {
  const usual = { players: 2000, moves: SHORTEST_GAME };
  const { seated, playing } = await memoryOfCrowd(folder, games, usual);
  report('Memory, 2,000 players connected', `${seated} MB`, '250 MB', seated <= 250);
  // With memory to spare, Node lets garbage grow to several times what is in use.
  report('At the peak of their play', `${playing} MB`);
  const flags = ['--max-old-space-size=96'];
  const { playing: capped } = await memoryOfCrowd(folder, games, { ...usual, flags });
  report(`The same, with ${flags}`, `${capped} MB`, '250 MB', capped <= 250);
  const tenfold = await memoryOfCrowd(folder, games, { players: TENFOLD, moves: 1 });
  report('Memory, 19,900 players connected', `${tenfold.seated} MB`);
  report('After a move at every table', `${tenfold.playing} MB`);
}

export default async function rooms(report) {
  const games = [];
  for (let seed = 1; seed <= GAMES; seed++) games.push(await recordGame(seed));
  // Not the system's temporary folder, which may be in memory.
  const folder = mkdtempSync(join(import.meta.dirname, 'rooms-'));
  try {
    await measureMoves(report, folder, games);
    await measureReopening(report, folder);
    // Before this process grows: a child's peak memory starts from its parent's.
    await measureMemory(report, folder, games);
    await measureUpkeep(report, folder, games[0]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
