// Sets up Socket.IO: its two transports, and which pages may use them.
import { createServer } from 'node:http';
import type { IncomingMessage } from 'node:http';
import type { Server } from 'socket.io';
import { limit, MAX_MESSAGE_BYTES } from './limits.js';

const PING_MS = 5000;

export function createSockets(SocketServer: typeof Server, origins: string[] | undefined): Server {
  // Socket.IO closes its HTTP server with itself, so it gets one that never listens.
  const io = new SocketServer(createServer(), {
    serveClient: false,
    // A page tries a WebSocket first, so one that polls has nothing to upgrade to.
    allowUpgrades: false,
    cors: { origin: origins ?? true, credentials: true },
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    pingInterval: PING_MS,
    pingTimeout: PING_MS,
    connectTimeout: 2 * PING_MS,
  });
  io.engine.use((request: IncomingMessage, _: unknown, next: (error?: Error) => void) =>
    next(isAllowed(request, origins) ? undefined : new Error('refused')),
  );
  io.engine.on('connection', limit);

  // A page connects once. Each further try on its transport would ask the host who it is.
  const connected = new WeakSet();
  io.use(({ conn: transport }, next) => {
    const isRepeat = connected.has(transport);
    connected.add(transport);
    if (isRepeat) transport.close(true);
    next(isRepeat ? new Error('refused') : undefined);
  });
  return io;
}

/** Judges every request of a connection, where Socket.IO's `allowRequest` sees only the first. */
function isAllowed({ url, method, headers }: IncomingMessage, origins?: string[]): boolean {
  const query = new URL(url!, 'http://localhost').searchParams;
  const isWebSocket = headers.upgrade?.toLowerCase() === 'websocket';
  // JSONP would let any site read a connection that was made with its visitor's cookies.
  if (query.has('j')) return false;
  // Socket.IO would take an upgrade that it never offered, outside the limits.
  if (isWebSocket && query.has('sid')) return false;
  if (!origins) return true;
  // A browser names no origin when it polls its own site. It does for every POST, and it takes a
  // POST to say anything.
  return headers.origin ? origins.includes(headers.origin) : method === 'GET' && !isWebSocket;
}

/** An origin as browsers send it: in lower case, with no path and no default port. */
export function readOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url?.host) return `${url.protocol}//${url.host}`;
  throw new Error(`"${text}" is not an origin, such as https://example.com.`);
}
