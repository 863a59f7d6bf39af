import { io } from 'socket.io-client';
import type { Socket } from 'socket.io-client';
import { fromCallback } from 'xstate';
import type { Action, Auth, Reply, ToPage, ToServer } from '../../protocol.js';
import { secretFor } from './secret.js';
import type { SocketEvent, Target } from '../types.js';

/** How often the room is asked for again, in case any news was lost. */
const POLL_MS = 5000;
/** A dead connection can take minutes to close, so one that is silent for this long is replaced. */
const PATIENCE_MS = 5000;
const PATIENCE_ON_WAKING_MS = 1000;
const WAKE_EVENTS = ['visibilitychange', 'pageshow', 'online'];

/** Keeps a connection to one room, for as long as the chart invokes it. */
export const socket = fromCallback<{ type: 'SEND'; action: Action }, Target>(
  ({ input, receive, sendBack }) => {
    const tell: (event: SocketEvent) => void = sendBack;
    const socket = connectTo(input.server);
    let { id } = input;
    let openedAt = Date.now();

    /** Takes the answer to a message, or starts afresh if none came. */
    const onAnswer = (take: (reply: Reply) => void) => (error: Error | null, reply: Reply) => {
      if (!error) take(reply);
      else if (socket.connected) socket.disconnect().connect();
    };

    const onOpened = onAnswer(({ room, refusal }) => {
      if (refusal) return tell({ type: 'FAILED', refusal });
      [id, openedAt] = [room.id, Date.now()];
      tell({ type: 'OPENED', room });
    });

    function open(patience = PATIENCE_MS): void {
      // Socket.IO reconnects by itself, except after the server has turned it away.
      if (!socket.active) socket.connect();
      else if (socket.connected && id) socket.timeout(patience).emit('open', id, onOpened);
    }

    function wake(): void {
      if (document.hidden || !id) return;
      const hasSlept = Date.now() - openedAt > 2 * POLL_MS;
      if (hasSlept) tell({ type: 'FAILED' });
      open(PATIENCE_ON_WAKING_MS);
    }

    socket.on('connect', () => {
      if (id) open();
      else socket.timeout(PATIENCE_MS).emit('create', input.request!, onOpened);
    });
    socket.on('connect_error', () => tell({ type: 'FAILED' }));
    socket.on('disconnect', () => tell({ type: 'FAILED' }));
    socket.on('room', (room) => tell({ type: 'CHANGED', room }));
    socket.on('presence', (presence) => tell({ type: 'PRESENCE', presence }));

    // With no connection, the chart keeps the action and sends it again once the room has opened.
    receive(({ action }) => {
      if (!socket.connected) return;
      const answered = onAnswer((reply) => tell({ type: 'ANSWERED', action, reply }));
      socket.timeout(PATIENCE_MS).emit('act', action, answered);
    });

    const poll = setInterval(() => open(), POLL_MS);
    for (const type of WAKE_EVENTS) addEventListener(type, wake, true);
    return () => {
      clearInterval(poll);
      for (const type of WAKE_EVENTS) removeEventListener(type, wake, true);
      socket.off().disconnect();
    };
  },
);

function connectTo(server: string): Socket<ToPage, ToServer> {
  const { origin, pathname } = new URL(server, document.baseURI);
  const path = pathname.replace(/\/*$/, '/');
  return io(origin, {
    path,
    auth: { secret: secretFor(origin + path) } satisfies Auth,
    transports: ['websocket'],
    forceNew: true,
    timeout: 2 * PATIENCE_MS,
    reconnectionDelay: 500,
    reconnectionDelayMax: 3000,
  });
}
