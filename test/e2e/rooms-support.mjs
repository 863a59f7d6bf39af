// Real server processes, players on real sockets, and a proxy to put between them.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { afterEach } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import Sqlite from 'libsql';
import { io } from 'socket.io-client';
import { WebSocket } from 'ws';
import { ROOT, scratchFolder } from './support.mjs';

export const COMMAND = join(ROOT, 'dist/lib/entries/command.js');
export const CLASSIC = { variant: 'classic', size: 3, winLength: 3 };
export const LARGE = { variant: 'classic', size: 15, winLength: 15 };
export const X_WINS = [0, 3, 1, 4, 2];

const scratch = scratchFolder();
export const newFolder = () => mkdtempSync(join(scratch, 'test-'));

const cleanUps = [];
export const afterTest = (cleanUp) => cleanUps.push(cleanUp);
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

/** Resolves to the first truthy result. */
export async function until(check) {
  const deadline = Date.now() + 60_000;
  for (;;) {
    const result = await check();
    if (result) return result;
    assert.ok(Date.now() < deadline, `Never true: ${check}`);
    await delay(10);
  }
}

/** Starts the command, or another script, with these variables. */
export function launch(
  env = {},
  { cwd = newFolder(), argv = [process.execPath, COMMAND], detached } = {},
) {
  const child = spawn(argv[0], argv.slice(1), { cwd, env: { PORT: '0', ...env }, detached });
  const server = {
    cwd,
    output: '',
    errors: '',
    exited: once(child, 'close').then(([code]) => code),
    stop(signal = 'SIGKILL') {
      // A detached script has a process group, which holds whatever it started.
      if (child.exitCode === null && !child.signalCode)
        process.kill(detached ? -child.pid : child.pid, signal);
      return server.exited;
    },
    /** The same server, on the same port. */
    startAgain: () => start({ ...env, PORT: new URL(server.url).port }, { cwd, argv }),
    /** Runs SQL on its SQLite file. */
    sql(text) {
      const database = new Sqlite(join(cwd, 'rooms.db'));
      database.exec('PRAGMA busy_timeout = 10000');
      const rows = text.startsWith('SELECT') ? database.prepare(text).all() : database.exec(text);
      database.close();
      return rows;
    },
  };
  child.stdout.on('data', (text) => (server.output += text));
  child.stderr.on('data', (text) => (server.errors += text));
  afterTest(() => server.stop());
  return server;
}

/** Launches a server, and waits until it prints its address. */
export async function start(env, options) {
  const server = launch(env, options);
  let hasExited = false;
  server.exited.then(() => (hasExited = true));
  server.url = await until(() => {
    assert.ok(!hasExited, server.errors);
    return server.output.match(/http:\/\/[\w.]+:\d+/)?.[0];
  });
  return server;
}

/** The one line with which a server refuses to start. */
export async function refusal(env, options) {
  const server = launch(env, options);
  assert.equal(await server.exited, 1);
  assert.equal(server.output, '');
  assert.match(server.errors, /^.+\n$/);
  return server.errors;
}

/** A visitor. `room` and `presence` are the latest that it knows, and `heard` all that it was told. */
export function visitor({ url }, { secret = randomBytes(16).toString('hex'), ...options } = {}) {
  const socket = io(url, {
    path: '/rooms',
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    auth: { secret },
    ...options,
  });
  afterTest(() => socket.close());
  const see = (room) => room && (self.room = room);
  const self = {
    socket,
    secret,
    heard: [],
    send(type, message) {
      // A callback, since an `await` could let a later view arrive first.
      return new Promise((resolve, reject) => {
        socket.timeout(60_000).emit(type, message, (error, reply) => {
          see(reply?.room);
          if (error) reject(error);
          else resolve(reply);
        });
      });
    },
    create: (rules = CLASSIC, name = 'Ana') => self.send('create', { rules, name }),
    open: (id = self.room.id) => self.send('open', id),
    act: (type, fields) => self.send('act', { type, step: self.room?.step, ...fields }),
    /** Whether the server lets it connect. */
    isLetIn: new Promise((resolve) => {
      socket.on('connect', () => resolve(true)).on('connect_error', () => resolve(false));
    }),
  };
  socket.onAny((...message) => self.heard.push(message));
  socket.on('room', see).on('presence', (presence) => (self.presence = presence));
  return self;
}

/** A WebSocket that has had Engine.IO's greeting, and sends only what a test gives it. */
export async function rawSocket({ url }) {
  const socket = new WebSocket(`${url}/rooms/?EIO=4&transport=websocket`).on('error', () => {});
  afterTest(() => socket.terminate());
  await once(socket, 'message');
  return socket;
}

export async function enter(server, id, options) {
  const self = visitor(server, options);
  await self.open(id);
  return self;
}

/** X and O in a new room. O connects to `other`. */
export async function pair(server, { rules, other = server, ...options } = {}) {
  const x = visitor(server, options);
  const { room } = await x.create(rules);
  const o = await enter(other, room.id, options);
  await o.act('join', { name: 'Bo' });
  await until(() => x.room.names.O && x.presence?.O && o.presence?.X);
  return [x, o];
}

/** The two take these cells in turn, and each move must reach the other. */
export async function takeTurns([mover, other], cells) {
  for (const cell of cells) {
    const { room, refusal } = await mover.act('move', { cell });
    assert.deepEqual([refusal, room.match.moves.at(-1)], [undefined, cell]);
    await until(() => other.room.version >= room.version);
    [mover, other] = [other, mover];
  }
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function listen(server) {
  const sockets = [];
  server.on('connection', (socket) => sockets.push(socket));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterTest(() => (server.close(), sockets.forEach((socket) => socket.destroy())));
  return { url: `http://127.0.0.1:${server.address().port}` };
}

/** Serves `target` under /game. It drops the port from Host, and adds a strict Referrer-Policy. */
export function proxy(target, { passesUpgrades = true } = {}) {
  const to = { host: '127.0.0.1', port: new URL(target.url).port };
  const pathOf = ({ url }) => (/^\/game\b/.test(url) ? url.replace(/^\/game\/?/, '/') : '/outside');
  const headersOf = ({ headers: { upgrade, ...headers } }) => ({
    ...headers,
    ...(upgrade && passesUpgrades && { upgrade }),
    host: to.host,
  });
  const server = createServer((asked, response) => {
    const options = { ...to, method: asked.method, path: pathOf(asked), headers: headersOf(asked) };
    const passed = request(options, (answer) => {
      const headers = { ...answer.headers, 'referrer-policy': 'no-referrer' };
      answer.pipe(response.writeHead(answer.statusCode, headers));
    });
    asked.pipe(passed).on('error', () => response.destroy());
    response.on('close', () => response.writableEnded || passed.destroy());
  });
  if (!passesUpgrades) return listen(server);
  server.on('upgrade', (asked, socket) => {
    const lines = Object.entries(headersOf(asked)).map(([name, value]) => `${name}: ${value}\r\n`);
    const passed = connect(to);
    passed.write(`GET ${pathOf(asked)} HTTP/1.1\r\n${lines.join('')}\r\n`);
    for (const [from, into] of [
      [socket, passed],
      [passed, socket],
    ]) {
      from.on('error', () => into.destroy()).pipe(into);
    }
  });
  return listen(server);
}
