import { fromCallback } from 'xstate';
import type { Action, Reply } from '../../protocol.js';
import type { SocketEvent, Target } from '../types.js';
import { dial, PATIENCE_MS, urlOf } from './connection.js';
import type { Connection } from './connection.js';

/** How often the room is asked for again, in case any news was lost. */
const POLL_MS = 5000;
const PATIENCE_ON_WAKING_MS = 1000;
const WAKE_EVENTS = ['visibilitychange', 'pageshow', 'online'];

/** Longer after each failure, and spread out, so that a restarted server is not met by all at once. */
const pauseAfter = (failures: number): number =>
  Math.min(3000, 250 * 2 ** failures) * (0.5 + Math.random() / 2);

/**
 * Keeps a connection to one room, for as long as the chart invokes it.
 * Telling the chart anything may run the clean-up at once, so `tell` always comes last.
 */
export const socket = fromCallback<{ type: 'SEND'; action: Action }, Target>(
  ({ input, receive, sendBack }) => {
    const tell: (event: SocketEvent) => void = sendBack;
    const url = urlOf(input.server);
    let { id } = input;
    let openedAt = Date.now();
    let failures = 0;
    let live: Connection | undefined;
    /** Ends the connection, or the wait for the next one. */
    let stop = dial(url, onConnect, onLoss);

    function onConnect(connection: Connection): void {
      live = connection
        .on('room', (room) => tell({ type: 'CHANGED', room }))
        .on('presence', (presence) => tell({ type: 'PRESENCE', presence }));
      if (id) open();
      else live.timeout(PATIENCE_MS).emit('create', input.request!, answerTo(onOpened));
    }

    function close(): void {
      live = undefined;
      stop();
    }

    function onLoss(): void {
      close();
      const redial = setTimeout(
        () => (stop = dial(url, onConnect, onLoss)),
        pauseAfter(++failures),
      );
      stop = () => clearTimeout(redial);
      tell({ type: 'FAILED' });
    }

    /** Takes the answer to a message, or starts afresh if none came. */
    function answerTo(take: (reply: Reply) => void): (error: Error | null, reply: Reply) => void {
      const asked = live;
      return (error, reply) => asked === live && (error ? onLoss() : take(reply));
    }

    function onOpened({ room, refusal }: Reply): void {
      if (refusal) return tell({ type: 'FAILED', refusal });
      [id, openedAt, failures] = [room.id, Date.now(), 0];
      tell({ type: 'OPENED', room });
    }

    function open(patience = PATIENCE_MS): void {
      if (id) live?.timeout(patience).emit('open', id, answerTo(onOpened));
    }

    function wake(): void {
      if (document.hidden || !id) return;
      open(PATIENCE_ON_WAKING_MS);
      const hasSlept = Date.now() - openedAt > 2 * POLL_MS;
      if (hasSlept) tell({ type: 'FAILED' });
    }

    // With no connection, the chart keeps the action and sends it again once the room has opened.
    receive(({ action }) => {
      const onAnswer = answerTo((reply) => tell({ type: 'ANSWERED', action, reply }));
      live?.timeout(PATIENCE_MS).emit('act', action, onAnswer);
    });

    const poll = setInterval(() => open(), POLL_MS);
    for (const type of WAKE_EVENTS) addEventListener(type, wake, true);
    return () => {
      clearInterval(poll);
      for (const type of WAKE_EVENTS) removeEventListener(type, wake, true);
      close();
    };
  },
);
