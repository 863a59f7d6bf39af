import type { Server } from 'node:http';
import { Server as AnyServer } from 'node:net';
import { DEFAULT_PATH } from '../protocol.js';
import type { FinishedGame } from '../room.js';
import { Audiences } from './audiences.js';
import type { RoomServer } from './audiences.js';
import { Connection } from './connection.js';
import { importPeer } from './database.js';
import { readKeys } from './messages.js';
import { route } from './route.js';
import type { Engine } from './route.js';
import { createSockets, readOrigin } from './sockets.js';
import { Store } from './store.js';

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
  // A framework's app has `listen` too, but would never see a WebSocket.
  if (!(server instanceof AnyServer)) {
    throw new TypeError(
      'attachRooms takes an HTTP server, such as what app.listen() returns, or fastify.server.',
    );
  }
  const origins = options.origins && [options.origins].flat().map(readOrigin);
  const socketIo = await importPeer(import('socket.io'), 'socket.io', database);
  const store = await Store.open(database, onGameOver);

  const io: RoomServer = createSockets(socketIo.Server, origins);
  const audiences = new Audiences(store);
  const connections = new Set<Connection>();
  io.use(({ handshake }, next) => next(readKeys(handshake) ? undefined : new Error('refused')));
  io.on('connection', (socket) => {
    const connection = new Connection(socket, readKeys(socket.handshake)!, {
      store,
      audiences,
    });
    connections.add(connection);
    void connection.ended.then(() => connections.delete(connection));
  });

  const sweep = (): Promise<void> => store.sweep(audiences.rooms());
  void sweep();
  const sweeper = setInterval(sweep, SWEEP_MS).unref();
  const release = route(server, path, io.engine as Engine);

  async function close(): Promise<void> {
    release();
    clearInterval(sweeper);
    audiences.close();
    await io.close();
    await Promise.all([...connections].map((connection) => connection.ended));
    await store.close();
  }
  let closing: Promise<void> | undefined;
  return { close: () => (closing ??= close()) };
}
