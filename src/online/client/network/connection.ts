import { io } from 'socket.io-client';
import type { Socket } from 'socket.io-client';
import type { Auth, ToPage, ToServer } from '../../protocol.js';
import { secretFor } from './secret.js';

export type Connection = Socket<ToPage, ToServer>;

/** A dead connection can take minutes to close, so one that is silent for this long has failed. */
export const PATIENCE_MS = 5000;

/** The `server` attribute in full. Throws if it is no URL. */
export function urlOf(server: string): string {
  const { origin, pathname } = new URL(server, document.baseURI);
  return origin + pathname.replace(/\/*$/, '/');
}

/**
 * Makes one connection, and returns what hangs it up. It never reconnects: Socket.IO would then
 * send what it had buffered before the room is open again.
 */
export function dial(
  url: string,
  onConnect: (connection: Connection) => void,
  onLoss: () => void,
): () => void {
  const { origin, pathname: path } = new URL(url);
  const auth: Auth = { secret: secretFor(url) };
  const options = { path, auth, withCredentials: true, forceNew: true, reconnection: false };
  let connection: Connection;
  const hangUp = (): void => void connection.off().disconnect();

  function attempt(transport: string, timeout: number, onError: () => void): void {
    connection = io(origin, { ...options, transports: [transport], timeout })
      .on('connect', () => onConnect(connection))
      .on('connect_error', onError)
      .on('disconnect', onLoss);
  }
  // Socket.IO's `tryAllTransports` gives up where a proxy leaves the upgrade unanswered.
  attempt('websocket', PATIENCE_MS, () => {
    hangUp();
    attempt('polling', 2 * PATIENCE_MS, onLoss);
  });
  return hangUp;
}
