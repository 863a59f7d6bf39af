import { and, assign, raise } from 'xstate';
import type { SnapshotFrom } from 'xstate';
import { newMatch } from './context.js';
import { chart, STATES } from './setup.js';
import { strengthOf } from './strength.js';
import { withEvent } from './with-event.js';
import type { GameState } from './types.js';

/**
 * ```
 * idle ──START──▶ xTurn ◀──PLAY, UNDO──▶ oTurn
 *  ▲                └──────────┬───────────┘
 *  └── RESTART, from any       ├──▶ won
 *                              └──▶ tie
 * ```
 */
export const gameMachine = chart.createMachine({
  id: 'game',
  initial: 'idle',
  states: {
    idle: {
      always: [
        { guard: 'startsWithO', target: 'oTurn' },
        { guard: 'startsByItself', target: 'xTurn' },
      ],
      on: {
        START: [{ guard: 'isOToMove', target: 'oTurn' }, { target: 'xTurn' }],
        // The first move starts the game, and is then raised again to be played.
        PLAY: {
          guard: and(['isCellFree', 'mayMove']),
          actions: [raise({ type: 'START' }), raise(({ event }) => event)],
        },
      },
    },
    xTurn: turn('#game.oTurn'),
    oTurn: turn('#game.xTurn'),
    won: {},
    tie: {},
  },
  on: {
    RESTART: [
      { guard: withEvent('mayClearMoves'), target: '.idle', actions: ['nextGame', 'changed'] },
      { guard: withEvent('mayAct'), target: '.idle' },
    ],
    RESET_SCORE: { guard: withEvent('mayClearScore'), actions: ['resetScore', 'changed'] },
    NEW_MATCH: {
      guard: withEvent('isOtherMatch'),
      target: '.idle',
      actions: [withEvent('newMatch'), 'changed'],
    },
    SET_COMPUTER: { actions: withEvent('setComputer') },
    PAUSE: { actions: assign({ paused: true }) },
    RESUME: { actions: assign({ paused: false }) },
    DISABLE: { actions: assign({ disabled: true, paused: true }) },
    ENABLE: { actions: assign({ disabled: false, paused: false }) },
    SET_SEAT: { actions: assign({ seat: ({ event }) => event.seat }) },
    CONFIGURE: { actions: withEvent('configure') },
    CHANGED: { guard: withEvent('hasReason'), actions: 'emitChange' },
  },
  context: ({
    input: { rules = {}, progress, computer = {}, paused = false, disabled, seat } = {},
  }) => ({
    ...newMatch(rules, progress),
    computer,
    paused,
    disabled,
    seat,
    lastChange: null,
  }),
});

/** One side's turn. A move passes it on to `next`. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- XState infers it
function turn(next: '#game.xTurn' | '#game.oTurn') {
  const computersTurn = {
    tags: 'thinking',
    always: { guard: 'isPaused', target: 'waiting' },
  } as const;
  return chart.createStateConfig({
    always: [
      { guard: 'isWon', target: 'won' },
      { guard: 'isTie', target: 'tie' },
    ],
    initial: 'waiting',
    states: {
      waiting: {
        always: [
          { guard: 'otherWindowMayMove', target: 'following' },
          { guard: 'computerMayMove', target: 'thinking' },
        ],
        on: {
          PLAY: {
            guard: and(['isCellFree', 'mayMove']),
            target: next,
            actions: [withEvent('placeMark'), 'checkWinner', 'changed'],
          },
        },
      },
      // The person moved in another window, which replies unless it has been closed.
      following: { ...computersTurn, after: { headStart: 'claiming' } },
      claiming: {
        ...computersTurn,
        invoke: {
          src: 'claimReply',
          input: ({ context }) => context.sharedAs!,
          onDone: 'thinking',
          onError: 'thinking',
        },
      },
      // Leaving this state stops the invoked actor, so a late reply is never played.
      thinking: {
        ...computersTurn,
        invoke: {
          src: 'computerMove',
          input: ({ context }) => ({
            ...context.computer,
            strength: strengthOf(context),
            game: context.game,
            hasFailed: context.hasFailed,
          }),
          onDone: {
            target: next,
            actions: [
              assign({ hasFailed: false }),
              {
                type: 'placeMark',
                params: ({ event }) => ({ cell: event.output, by: 'computer' }),
              },
              'checkWinner',
              'changed',
            ],
          },
          onError: {
            target: 'failed',
            actions: [assign({ hasFailed: true }), withEvent('emitError')],
          },
        },
      },
      failed: { tags: 'failed', on: { RETRY: { guard: withEvent('mayAct'), target: 'waiting' } } },
    },
    on: {
      RESIGN: {
        guard: withEvent('mayResign'),
        target: 'won',
        actions: [withEvent('resign'), 'checkWinner', 'changed'],
      },
      UNDO: [
        { guard: withEvent('mayUndoMove'), target: next, actions: ['undo', 'changed'] },
        { guard: withEvent('mayUndoMoveAndReply'), actions: ['undo', 'changed'] },
      ],
      SET_COMPUTER: {
        guard: withEvent('addsOrRemovesOpponent'),
        target: '.waiting',
        actions: withEvent('setComputer'),
      },
    },
  });
}

export type GameSnapshot = SnapshotFrom<typeof gameMachine>;

export const stateOf = (snapshot: GameSnapshot): GameState =>
  STATES.find((name) => snapshot.matches(name))!;
