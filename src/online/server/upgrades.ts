// Shares an HTTP server's upgrade requests with its owner.
import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';

const trimSlashes = (path: string): string => path.replace(/^\/+|\/$/g, '');

/** Sends upgrades at `path` to `receiver` alone, until the returned function is called. */
export function claimUpgrades(server: Server, path: string, receiver: Server): () => void {
  let isClaimed = true;
  const isOurs = ({ url = '' }: IncomingMessage): boolean =>
    isClaimed && trimSlashes(url.split('?')[0]) === trimSlashes(path);

  // A listener is not enough: a `ws` server on the same port refuses every path but its own.
  const emit = server.emit.bind(server) as (event: string, ...details: unknown[]) => boolean;
  server.emit = (event: string, ...details: unknown[]) =>
    event === 'upgrade' && isOurs(details[0] as IncomingMessage)
      ? receiver.emit(event, ...details)
      : emit(event, ...details);
  server.off('upgrade', declineUpgrade).on('upgrade', declineUpgrade);
  return () => void (isClaimed = false);
}

/**
 * Node treats an upgrade as an ordinary request only while nobody listens for upgrades, and some
 * HTTP clients ask for one every time. So feed the request back in, without its Upgrade header.
 */
function declineUpgrade(
  this: Server,
  { method, url, httpVersion, headersDistinct }: IncomingMessage,
  socket: Duplex,
  body: Buffer,
): void {
  if (this.listenerCount('upgrade') > 1) return;
  const headers = Object.entries(headersDistinct)
    .filter(([name]) => name !== 'upgrade')
    .flatMap(([name, values = []]) => values.map((value) => `${name}: ${value}\r\n`));
  const head = `${method} ${url} HTTP/${httpVersion}\r\n${headers.join('')}\r\n`;
  socket.unshift(Buffer.concat([Buffer.from(head, 'latin1'), body]));
  this.emit('encrypted' in socket ? 'secureConnection' : 'connection', socket);
}
