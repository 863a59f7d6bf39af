// What the names in the chart stand for.
import { assign, enqueueActions, setup } from 'xstate';
import type { Game } from '../../rules/game.js';
import type { Action, Presence, Refusal, Reply, RoomView } from '../protocol.js';
import { hasFreeSeat, isFinal, isOwnMove, mayJoin, unsentMove, withRoom } from './room.context.js';
import { socket } from './network/socket.js';
import type { Remark, RoomContext, RoomEvent, Target } from './types.js';

const REMARK_MS = 4000;
const PRESENCE_MS = 2000;
const OVERDUE_MS = 1000;

export const NO_ROOM: RoomContext = {
  target: { server: '' },
  room: undefined,
  presence: undefined,
  unanswered: [],
  trouble: undefined,
  remark: undefined,
};

export const chart = setup({
  types: {} as { context: RoomContext; events: RoomEvent; tags: 'inRoom' },

  actors: { socket },

  guards: {
    hasSeat: ({ context: { room } }) => !!room?.seat,
    hasOpponent: ({ context: { room } }) => !!room?.seat && !hasFreeSeat(room),
    mayJoin: ({ context: { room } }) => !!room && mayJoin(room),
    isOwnMove: ({ context }, { game }: { game: Game }) => isOwnMove(context, game),
    // An invitation is not tried again, so that a page with no server says so.
    mayRetry: ({ context }, { refusal }: { refusal?: Refusal }) =>
      !!context.target.id && !isFinal(refusal),
  },

  actions: {
    forgetRoom: assign(NO_ROOM),
    setTarget: assign((_, { target }: { target: Target }) => ({ target })),
    takeRoom: enqueueActions(({ context, enqueue }, { room }: { room: RoomView }) => {
      enqueue.assign(withRoom(context, room));
      const { room: before, presence } = context;
      if (before && room.version < before.version)
        enqueue.raise({ type: 'REMARK', remark: 'restored' });
      if (!before || !presence || !hasFreeSeat(before) || hasFreeSeat(room)) return;
      // Someone has just joined, and word of their presence follows. Do not call them away yet.
      enqueue.assign({ presence: undefined });
      enqueue.raise({ type: 'PRESENCE', presence }, { id: 'presence', delay: PRESENCE_MS });
    }),
    // A player who had left is back, and an account may have a new name since its last visit.
    greet: enqueueActions(({ context, enqueue }, { room }: { room: RoomView }) => {
      const { seat, left, names, account } = room;
      if (!seat) return;
      const name = account?.name ?? names[seat]!;
      if (left.includes(seat)) enqueue.raise({ type: 'ACT', action: { type: 'join', name } });
      if (!context.room && name !== names[seat])
        enqueue.raise({ type: 'ACT', action: { type: 'rename', name } });
    }),
    sayGoodbye: enqueueActions(({ context, enqueue }) => {
      const { seat, claims } = context.room ?? {};
      if (seat || claims?.length)
        enqueue.sendTo('socket', { type: 'SEND', action: { type: 'leave' } });
      enqueue.raise({ type: 'LEFT', remark: unsentMove(context) ? 'youLeftUnsent' : 'youLeft' });
    }),
    takePresence: enqueueActions(({ enqueue }, { presence }: { presence: Presence }) => {
      enqueue.assign({ presence });
      enqueue.cancel('presence');
    }),
    noteTrouble: assign((_, { refusal }: { refusal?: Refusal }) => ({ trouble: refusal })),
    giveUp: assign(({ context: { target } }, { refusal }: { refusal?: Refusal }) => ({
      ...NO_ROOM,
      target,
      trouble: refusal ?? 'unreachable',
    })),

    sendMove: enqueueActions(({ context, enqueue }, { game }: { game: Game }) => {
      const action = { type: 'move', step: context.room!.step, cell: game.moves.at(-1)! } as const;
      enqueue.raise({ type: 'ACT', action });
    }),
    sendAction: enqueueActions(({ context, enqueue }, { action }: { action: Action }) => {
      enqueue.assign({
        unanswered: [...context.unanswered, action],
        remark: undefined,
        isOverdue: false,
      });
      enqueue.cancel('overdue');
      enqueue.raise({ type: 'OVERDUE' }, { id: 'overdue', delay: OVERDUE_MS });
      enqueue.sendTo('socket', { type: 'SEND', action });
    }),
    noteOverdue: assign({ isOverdue: true }),
    sendUnanswered: enqueueActions(({ context, enqueue }) => {
      if (!context.unanswered.length) enqueue.assign({ trouble: undefined });
      for (const action of context.unanswered) enqueue.sendTo('socket', { type: 'SEND', action });
    }),
    // An action that came too late needs no sentence: the room that comes back shows why.
    takeAnswer: enqueueActions(
      ({ context, enqueue }, { action, reply }: { action: Action; reply: Reply }) => {
        const { room, refusal } = reply;
        if (!room || (refusal && !isFinal(refusal))) return enqueue.assign({ trouble: refusal });
        const unanswered = context.unanswered.filter((other) => other !== action);
        enqueue.assign({ unanswered, trouble: undefined });
        enqueue.raise({ type: 'CHANGED', room });
      },
    ),

    remark: enqueueActions(({ enqueue }, { remark }: { remark?: Remark }) => {
      enqueue.assign({ remark });
      enqueue.cancel('remark');
      if (remark) enqueue.raise({ type: 'REMARK' }, { id: 'remark', delay: REMARK_MS });
    }),
  },
});
