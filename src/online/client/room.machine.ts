import { raise } from 'xstate';
import type { SnapshotFrom } from 'xstate';
import { withEvent } from '../../machine/with-event.js';
import { chart, NO_ROOM } from './room.setup.js';
import type { RoomState } from './types.js';

/**
 * ```
 *                   ┌─ online, with a socket ──────────────────────────────┐
 * local ──ENTER───▶ │ connecting ─OPENED─▶ live ─FAILED─▶ reconnecting     │
 *   ▲               │                       ▲ └─ invited, waiting,    │    │
 *   │               │                       │    playing or watching  │    │
 *   └──── LEAVE ─── │                       └──────── OPENED ─────────┘    │
 *                   └──────────────────────────┬───────────────────────────┘
 *                                              └─FAILED for good─▶ refused
 * ```
 */
export const roomMachine = chart.createMachine({
  id: 'room',
  context: NO_ROOM,
  initial: 'local',
  states: {
    local: { entry: 'forgetRoom' },
    online: {
      tags: 'inRoom',
      // Leaving this state closes the socket, so nothing arrives from a room that was left.
      invoke: {
        id: 'socket',
        src: 'socket',
        input: ({ context }) => context.target,
        onError: { target: 'refused', actions: { type: 'giveUp', params: {} } },
      },
      initial: 'connecting',
      states: {
        connecting: {},
        live: {
          initial: 'seating',
          states: {
            seating: {
              always: [
                { guard: 'hasOpponent', target: 'playing' },
                { guard: 'hasSeat', target: 'waiting' },
                { guard: 'mayJoin', target: 'invited' },
                { target: 'watching' },
              ],
            },
            invited: {},
            waiting: {},
            playing: {},
            watching: {},
          },
          on: {
            CHANGED: { target: '.seating', actions: withEvent('takeRoom') },
            MOVE: { guard: withEvent('isOwnMove'), actions: withEvent('sendMove') },
          },
        },
        reconnecting: {},
      },
      on: {
        OPENED: {
          target: '.live',
          actions: [withEvent('greet'), withEvent('takeRoom'), 'sendUnanswered'],
        },
        CHANGED: { actions: withEvent('takeRoom') },
        PRESENCE: { actions: withEvent('takePresence') },
        ACT: { actions: withEvent('sendAction') },
        ANSWERED: { actions: withEvent('takeAnswer') },
        FAILED: [
          {
            guard: withEvent('mayRetry'),
            target: '.reconnecting',
            actions: withEvent('noteTrouble'),
          },
          { target: 'refused', actions: withEvent('giveUp') },
        ],
        OVERDUE: { actions: 'noteOverdue' },
        // In two steps, so that the socket is still there to tell the others.
        LEAVE: { actions: 'sayGoodbye' },
        PAUSE: 'detached',
      },
    },
    // Off the page there is no socket, but the room and any move on its way are kept.
    detached: { tags: 'inRoom', on: { RESUME: 'online.reconnecting' } },
    refused: {},
  },
  on: {
    ENTER: { target: '.online', actions: ['forgetRoom', withEvent('setTarget')] },
    LEAVE: '.local',
    LEFT: { target: '.local', actions: raise(({ event }) => ({ ...event, type: 'REMARK' })) },
    REMARK: { actions: withEvent('remark') },
  },
});

export type RoomSnapshot = SnapshotFrom<typeof roomMachine>;

/** The innermost state of the chart, which is the one that a page sees. */
export function stateOf({ value }: RoomSnapshot): RoomState {
  if (typeof value === 'string') return value === 'detached' ? 'reconnecting' : value;
  return typeof value.online === 'string' ? value.online : (value.online.live as RoomState);
}
