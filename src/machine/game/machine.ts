import { assign, raise } from 'xstate';
import type { SnapshotFrom } from 'xstate';
import { newMatch } from './context.js';
import { chart, fromEvent, STATES } from './setup.js';
import type { GameState } from './types.js';

// A transition with no target and no action refuses its event, and those after it are not tried.
const unlessDisabled = { guard: { type: 'isDisabled', params: fromEvent } } as const;
const unlessOutOfTurn = { guard: { type: 'isOutOfTurn', params: fromEvent } } as const;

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
        // Nobody needs a Start button: the first move starts the game, and is then played in it.
        PLAY: [
          unlessDisabled,
          unlessOutOfTurn,
          {
            guard: { type: 'isCellFree', params: fromEvent },
            actions: [raise({ type: 'START' }), raise(({ event }) => event)],
          },
        ],
      },
    },
    xTurn: turn('#game.oTurn'),
    oTurn: turn('#game.xTurn'),
    won: {},
    tie: {},
  },
  on: {
    RESTART: [
      unlessDisabled,
      { guard: 'hasMoves', target: '.idle', actions: ['nextGame', 'changed'] },
      { target: '.idle' },
    ],
    RESET_SCORE: [unlessDisabled, { guard: 'hasScore', actions: ['resetScore', 'changed'] }],
    NEW_MATCH: {
      guard: { type: 'isOtherMatch', params: fromEvent },
      target: '.idle',
      actions: [{ type: 'newMatch', params: fromEvent }, 'changed'],
    },
    SET_COMPUTER: { actions: { type: 'setComputer', params: fromEvent } },
    PAUSE: { actions: assign({ paused: true }) },
    RESUME: { actions: assign({ paused: false }) },
    CONFIGURE: { actions: { type: 'configure', params: fromEvent } },
    CHANGED: { guard: { type: 'hasReason', params: fromEvent }, actions: 'emitChange' },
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
  return chart.createStateConfig({
    always: [
      { guard: 'isWon', target: 'won' },
      { guard: 'isTie', target: 'tie' },
    ],
    initial: 'waiting',
    states: {
      waiting: {
        always: { guard: 'computerMayMove', target: 'thinking' },
        on: {
          PLAY: [
            unlessDisabled,
            unlessOutOfTurn,
            {
              guard: { type: 'isCellFree', params: fromEvent },
              target: next,
              actions: [{ type: 'placeMark', params: fromEvent }, 'checkWinner', 'changed'],
            },
          ],
        },
      },
      // Leaving this state stops the invoked actor, so a stale reply has nowhere to land.
      thinking: {
        tags: 'thinking',
        always: { guard: 'isPaused', target: 'waiting' },
        invoke: {
          src: 'computerMove',
          input: ({ context: { computer, game, hasFailed } }) => ({ ...computer, game, hasFailed }),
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
            actions: [assign({ hasFailed: true }), { type: 'emitError', params: fromEvent }],
          },
        },
      },
      failed: { tags: 'failed', on: { RETRY: [unlessDisabled, { target: 'waiting' }] } },
    },
    on: {
      UNDO: [
        unlessDisabled,
        {
          guard: { type: 'canUndoMove', params: fromEvent },
          target: next,
          actions: ['undo', 'changed'],
        },
        { guard: 'canUndoMoveAndReply', actions: ['undo', 'changed'] },
      ],
      SET_COMPUTER: {
        guard: { type: 'addsOrRemovesOpponent', params: fromEvent },
        target: '.waiting',
        actions: { type: 'setComputer', params: fromEvent },
      },
    },
  });
}

export type GameSnapshot = SnapshotFrom<typeof gameMachine>;

export const stateOf = (snapshot: GameSnapshot): GameState =>
  STATES.find((name) => snapshot.matches(name))!;
