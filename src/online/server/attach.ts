import { createServer } from 'node:http';
import type { Server } from 'node:http';
import { DEFAULT_PATH } from '../protocol.js';
import type { FinishedGame } from '../room.js';
import { Audiences } from './audiences.js';
import type { RoomServer } from './audiences.js';
import { importPeer, isPostgres } from './database.js';
import { log } from './log.js';
import { readKeys } from './messages.js';
import { Store } from './store.js';
import { claimUpgrades } from './upgrades.js';
import { Visit } from './visit.js';

const MAX_MESSAGE_BYTES = 1024;
const PING_MS = 5000;
const SWEEP_MS = 60_000;

export interface RoomsOptions {
  /** Where pages connect. `/rooms` by default. */
  readonly path?: string;
  /** A SQLite file, `rooms.db` by default; or a `postgres://` URL, which instances may share. */
  readonly database?: string;
  /** If given, only pages on these origins may connect, such as `https://example.com`. */
  readonly origins?: readonly string[];
  /** Called once for each game, after its end is stored. An error in it is only logged. */
  readonly onGameOver?: (game: FinishedGame) => unknown;
}

export interface Rooms {
  /** Disconnects the pages and closes the database. The HTTP server keeps running. */
  close(): Promise<void>;
}

/** Serves rooms to `<tic-tac-toe-room>` on an HTTP or HTTPS server, once the database is ready. */
export async function attachRooms(server: Server, options: RoomsOptions = {}): Promise<Rooms> {
  const { path = DEFAULT_PATH, database = 'rooms.db', onGameOver } = options;
  // An Express app is a function that has `on` too, and would never see a WebSocket.
  if (typeof server !== 'object' || !server?.listen) {
    throw new TypeError('attachRooms takes an HTTP server, such as what app.listen() returns.');
  }
  const origins = options.origins && [options.origins].flat().map(readOrigin);
  const socketIo = await importPeer(import('socket.io'), 'socket.io', database);
  const store = await Store.open(database);

  // Socket.IO would take over the host's routes, and close the host with itself.
  // So it gets a server that never listens, and is handed its WebSockets.
  const standIn = createServer();
  const io: RoomServer = new socketIo.Server(standIn, {
    path: '/',
    serveClient: false,
    // With no polling, several instances need no sticky sessions.
    transports: ['websocket'],
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    pingInterval: PING_MS,
    pingTimeout: PING_MS,
    connectTimeout: 2 * PING_MS,
    adapter: store.database.adapter,
    allowRequest: ({ headers: { origin = '' } }, decide) =>
      decide('This origin may not connect.', origins?.includes(origin) ?? true),
  });
  const audiences = new Audiences(io, store, isPostgres(database));
  const visits = new Set<Visit>();
  io.use(({ handshake }, next) => next(readKeys(handshake) ? undefined : new Error('refused')));
  io.on('connection', (socket) => {
    const visit = new Visit(socket, readKeys(socket.handshake)!, { store, audiences, onGameOver });
    visits.add(visit);
    void visit.ended.then(() => visits.delete(visit));
  });

  const sweep = (): Promise<void> => store.sweep(audiences.rooms()).catch(log);
  await sweep();
  const sweeper = setInterval(sweep, SWEEP_MS).unref();
  const release = claimUpgrades(server, path, standIn);

  async function close(): Promise<void> {
    release();
    clearInterval(sweeper);
    audiences.close();
    await io.close();
    await Promise.all([...visits].map((visit) => visit.ended));
    await store.database.close();
  }
  let closing: Promise<void> | undefined;
  return { close: () => (closing ??= close()) };
}

/** An origin as browsers send it: in lower case, with no path and no default port. */
function readOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url?.host) return `${url.protocol}//${url.host}`;
  throw new Error(`"${text}" is not an origin, such as https://example.com.`);
}
