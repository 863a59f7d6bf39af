// Gives Socket.IO its own requests on the host's server, and leaves the host all the others.
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';

export interface Engine {
  handleRequest(request: IncomingMessage, response: ServerResponse): void;
  handleUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
}

type Host = Server & { shouldUpgradeCallback?: (request: IncomingMessage) => boolean };

const trimSlashes = (path: string): string => path.split('/').filter(Boolean).join('/');

/** Sends Socket.IO's requests at `path` to `engine` alone, until the returned function is called. */
export function route(server: Host, path: string, engine: Engine): () => void {
  let isRouted = true;
  const isOurs = ({ url = '' }: IncomingMessage): boolean =>
    isRouted &&
    /[?&]EIO=/.test(url) &&
    trimSlashes(url.split('?')[0]) === trimSlashes(path) &&
    // Socket.IO throws on a URL that does not parse, such as `//?EIO=4`.
    URL.canParse(url, 'http://localhost');
  const isOurSocket = (request: IncomingMessage): boolean =>
    isOurs(request) && request.headers.upgrade?.toLowerCase() === 'websocket';

  // Listening is not enough, since the host's listeners would answer too: Express with a 404,
  // and a `ws` server with a 400. Socket.IO's own `attach` misses those that are added later.
  const emit = server.emit.bind(server) as (event: string, ...details: unknown[]) => boolean;
  server.emit = (event: string, ...details: unknown[]) => {
    const [request, socket, head] = details as Parameters<Engine['handleUpgrade']>;
    if (event === 'request' && isOurs(request)) {
      engine.handleRequest(request, details[1] as ServerResponse);
    } else if (event === 'upgrade' && isOurSocket(request)) {
      engine.handleUpgrade(request, socket, head);
    } else return emit(event, ...details);
    return true;
  };

  // Once anything listens for upgrades, Node stops serving a request that merely offers one, as
  // `curl --http2` and Java's client do. So have Node decide as if rooms were not listening.
  const { shouldUpgradeCallback: wouldUpgrade } = server;
  if (wouldUpgrade) {
    server.shouldUpgradeCallback = (request) =>
      isOurSocket(request) || withoutListening(server, () => wouldUpgrade.call(server, request));
  }
  listen(server);
  return () => void (isRouted = false);
}

const listen = (server: Host): Host => server.off('upgrade', handBack).on('upgrade', handBack);

function withoutListening<Result>(server: Host, run: () => Result): Result {
  server.off('upgrade', handBack);
  try {
    return run();
  } finally {
    listen(server);
  }
}

/** Node 20 has no `shouldUpgradeCallback`, so there it has to read the request a second time. */
function handBack(this: Host, request: IncomingMessage, socket: Duplex, body: Buffer): void {
  if (this.listenerCount('upgrade') > 1) return;
  if (this.shouldUpgradeCallback) return void socket.destroy();
  const { method, url, httpVersion, rawHeaders } = request;
  const headers = rawHeaders.map((text, index) => text + (index % 2 ? '\r\n' : ': ')).join('');
  const head = Buffer.from(`${method} ${url} HTTP/${httpVersion}\r\n${headers}\r\n`, 'latin1');
  socket.unshift(Buffer.concat([head, body]));
  this.emit('encrypted' in socket ? 'secureConnection' : 'connection', socket);
  withoutListening(this, () => socket.read());
}
