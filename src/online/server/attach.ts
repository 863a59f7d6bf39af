import type { IncomingMessage, Server } from 'node:http';
import { Server as AnyServer } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { createGame } from '../../rules/game.js';
import type { Mark } from '../../rules/board.js';
import { DEFAULT_PATH } from '../protocol.js';
import type { RoomRules, RoomSummary } from '../protocol.js';
import { memberOf } from '../room.js';
import type { Account, FinishedGame } from '../room.js';
import { Audiences } from './audiences.js';
import { Connection } from './connection.js';
import { importPeer } from './database.js';
import { identityOf, readAccount, readAccountId } from './identity.js';
import { describe, log } from './log.js';
import { route } from './route.js';
import { createSockets, readOrigin } from './sockets.js';
import { startRoom } from './start-room.js';
import { Store } from './store.js';

const SWEEP_MS = 60_000;
/** How long `close()` waits for moves that have arrived to be stored. */
const LAST_MOVES_MS = 2000;

export interface RoomsOptions {
  /** Where pages connect. `/rooms` by default. */
  readonly path?: string;
  /** A SQLite file, `rooms.db` by default; or a `postgres://` URL, which instances may share. */
  readonly database?: string;
  /** If given, only pages on these origins may connect, such as `https://example.com`. */
  readonly origins?: readonly string[];
  /** Names the account of each new connection, or gives `null` for a watcher. Needs `origins`. */
  readonly identify?: (request: IncomingMessage) => MaybePromise<Account | null | undefined>;
  /** Gets each finished game, and gets it again until a call has resolved. */
  readonly onGameOver?: (game: FinishedGame) => unknown;
}

type MaybePromise<Value> = Value | PromiseLike<Value>;

export interface Pairing {
  /** As for `createGame`. */
  readonly rules?: Partial<RoomRules>;
  readonly players: Readonly<Record<Mark, Account>>;
}

export interface Rooms {
  /** Seats two accounts in a new room, which a page opens at `?room=` with its id. */
  create(pairing: Pairing): Promise<{ room: string }>;
  /** The 100 rooms of this account that changed last, the latest first. */
  list(query: { player: string }): Promise<RoomSummary[]>;
  /** Resolves if the database answers. */
  ping(): Promise<void>;
  /** Disconnects the pages and closes the database. The HTTP server keeps running. */
  close(): Promise<void>;
}

/** Serves rooms to `<tic-tac-toe-room>` on an HTTP or HTTPS server, once the database is ready. */
export async function attachRooms(server: Server, options: RoomsOptions = {}): Promise<Rooms> {
  const { path = DEFAULT_PATH, database = 'rooms.db', identify, onGameOver } = options;
  // A framework's app has `listen` too, but would never see a WebSocket.
  if (!(server instanceof AnyServer)) {
    throw new TypeError(
      'attachRooms takes an HTTP server, such as what app.listen() returns, or fastify.server.',
    );
  }
  const origins = options.origins ? [options.origins].flat().map(readOrigin) : undefined;
  if (identify && !origins?.length) {
    throw new TypeError("identify needs origins, or any site could play with a visitor's cookie.");
  }
  const socketIo = await importPeer(import('socket.io'), 'socket.io', database);
  const store = await Store.open(database, onGameOver);
  const audiences = new Audiences(store);
  const connections = new Set<Connection>();

  const io = createSockets(socketIo.Server, origins);
  io.use(async (socket, next) => {
    try {
      socket.data = await identityOf(socket, identify);
    } catch (error) {
      log(`identify failed: ${describe(error)}`);
      return next(new Error('fault'));
    }
    next(socket.data ? undefined : new Error('refused'));
  });
  io.on('connection', (socket) => {
    const connection = new Connection(socket, socket.data, store, audiences);
    connections.add(connection);
    void connection.ended.then(() => connections.delete(connection));
  });
  const stopRouting = route(server, path, io.engine);

  const sweep = (): Promise<void> => store.sweep(audiences.rooms());
  const sweeper = setInterval(sweep, SWEEP_MS).unref();
  void sweep();

  async function close(): Promise<void> {
    stopRouting();
    clearInterval(sweeper);
    audiences.close();
    await io.close();
    const ended = Promise.all([...connections].map((connection) => connection.ended));
    await Promise.race([ended, delay(LAST_MOVES_MS, null, { ref: false })]);
    await store.close();
  }
  let closing: Promise<void> | undefined;

  return {
    async create({ rules, players }) {
      if (!identify) throw new Error('rooms.create needs identify, or nobody could take a seat.');
      const [X, O] = [players?.X, players?.O].map(readAccount).map(memberOf);
      if (X.account === O.account) throw new Error('X and O are the same account.');
      return { room: (await startRoom(store, withDefaults(rules), { X, O })).id };
    },
    list: async ({ player }) => store.list(readAccountId(player)),
    ping: () => store.ping(),
    close: () => (closing ??= close()),
  };
}

/** Throws as `createGame` does. */
function withDefaults({ variant, size, winLength }: Partial<RoomRules> = {}): RoomRules {
  const game = createGame({ variant, size, winLength });
  return { variant: game.variant!, size: game.size, winLength: game.winLength };
}
