import { and, or, raise } from 'xstate';
import { newMatch } from './context.js';
import { gameSetup } from './setup.js';

const isLegalMove = and(['isPersonTurn', 'isCellFree']);
const startsByItself = or(['computerMayMove', 'isUnderWay']);

/** One side's turn. A move passes it on to `next`. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- XState infers it
const turn = (next: '#game.xTurn' | '#game.oTurn') =>
  gameSetup.createStateConfig({
    always: [
      { guard: 'isWon', target: 'won' },
      { guard: 'isTie', target: 'tie' },
    ],
    on: {
      UNDO: [
        { guard: 'canUndoMove', target: next, actions: 'undo' },
        { guard: 'canUndoMoveAndReply', actions: 'undo' },
      ],
      SET_COMPUTER: {
        guard: 'addsOrRemovesOpponent',
        target: '.waiting',
        actions: { type: 'setComputer', params: ({ event }) => event },
      },
    },
    initial: 'waiting',
    states: {
      waiting: {
        always: { guard: 'computerMayMove', target: 'thinking' },
        on: {
          PLAY: {
            guard: isLegalMove,
            target: next,
            actions: [
              { type: 'placeMark', params: ({ event: { cell, by = 'player' } }) => ({ cell, by }) },
              'checkWinner',
            ],
          },
        },
      },
      // Leaving this state stops the invoked actor, so a stale reply has nowhere to land.
      thinking: {
        tags: 'thinking',
        always: { guard: 'isPaused', target: 'waiting' },
        invoke: {
          src: 'computerMove',
          input: ({ context }) => ({ ...context.computer, game: context.game }),
          onDone: {
            target: next,
            actions: [
              {
                type: 'placeMark',
                params: ({ event }) => ({ cell: event.output, by: 'computer' }),
              },
              'checkWinner',
            ],
          },
          onError: {
            target: 'failed',
            actions: { type: 'reportError', params: ({ event }) => event },
          },
        },
      },
      failed: { tags: 'failed', on: { RETRY: 'waiting' } },
    },
  });

/**
 * ```
 * idle ──START──▶ xTurn ◀──PLAY, UNDO──▶ oTurn
 *  ▲                └──────────┬───────────┘
 *  └── RESTART, from any       ├──▶ won
 *                              └──▶ tie
 * ```
 */
export const gameMachine = gameSetup.createMachine({
  id: 'game',
  context: ({ input: { rules = {}, computer = {}, paused = false } = {} }) => ({
    ...newMatch(rules),
    computer,
    paused,
    lastChange: null,
  }),
  initial: 'idle',
  states: {
    idle: {
      always: [
        { guard: and([startsByItself, 'isOToMove']), target: 'oTurn' },
        { guard: startsByItself, target: 'xTurn' },
      ],
      on: {
        START: [{ guard: 'isOToMove', target: 'oTurn' }, { target: 'xTurn' }],
        // Nobody needs a Start button: the first move starts the game, and is then played in it.
        PLAY: {
          guard: isLegalMove,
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
    RESTART: { target: '.idle', actions: 'nextGame' },
    NEW_MATCH: { target: '.idle', actions: { type: 'newMatch', params: ({ event }) => event } },
    SET_COMPUTER: { actions: { type: 'setComputer', params: ({ event }) => event } },
    RESET_SCORE: { actions: 'resetScore' },
    PAUSE: { actions: 'pause' },
    RESUME: { actions: 'resume' },
  },
});
