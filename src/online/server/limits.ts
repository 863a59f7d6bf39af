// What one connection may cost the server.
import type { Socket } from 'socket.io';

export const MAX_MESSAGE_BYTES = 1024;
/** In each period, messages past this many are refused. */
export const MAX_MESSAGES = 100;
/** In each period, packets of any kind past this many end the connection. */
const MAX_PACKETS = 2 * MAX_MESSAGES;
const PERIOD_MS = 5000;
/** What may wait for a page that is not reading: 200 views of the largest room. */
const MAX_UNSENT_BYTES = 256 * 1024;

/** Counts events, and starts again after each period. */
export class Rate {
  #start = -Infinity;
  #count = 0;

  add(): number {
    const now = performance.now();
    if (now - this.#start > PERIOD_MS) [this.#start, this.#count] = [now, 0];
    return ++this.#count;
  }
}

/** Watches the transport, because Socket.IO and `ws` answer some packets by themselves. */
export function limit(transport: Socket['conn']): void {
  const { websocket } = transport.request as { websocket?: RawWebSocket };
  const packets = new Rate();
  let waitingBytes = 0;

  function checkUnsent(): void {
    if (waitingBytes + (websocket?.bufferedAmount ?? 0) > MAX_UNSENT_BYTES) transport.close(true);
  }
  function count(): void {
    if (packets.add() > MAX_PACKETS) transport.close(true);
    else checkUnsent();
  }

  transport.on('packet', count);
  websocket?.on('ping', count).on('pong', count);
  transport.on('packetCreate', ({ data = '' }) => {
    waitingBytes += data.length;
    checkUnsent();
  });
  transport.on('flush', () => (waitingBytes = 0));
  // `ws` would wait 30 seconds for a goodbye, and hold up the host's own `server.close()`.
  transport.on('close', () => websocket?.terminate());
}

interface RawWebSocket extends NodeJS.EventEmitter {
  readonly bufferedAmount: number;
  terminate(): void;
}
