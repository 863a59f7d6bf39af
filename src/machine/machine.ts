import { and, assign, emit, enqueueActions, or, raise, setup, stateIn } from 'xstate';
import type { SnapshotFrom } from 'xstate';
import { isFree, play, sideToMove } from '../rules/game.js';
import { computerMove } from './computer.js';
import type { Computer } from './computer.js';
import {
  gameOver,
  hasScore,
  isComputerTurn,
  isOwnTurn,
  isSameMatch,
  newMatch,
  nextGame,
  NO_SCORE,
  takeBack,
  undoLength,
} from './context.js';
import type {
  GameContext,
  GameEmitted,
  GameEvent,
  GameInput,
  GameMoveDetail,
  GameState,
  NewMatch,
} from './types.js';

const STATES = ['idle', 'xTurn', 'oTurn', 'won', 'tie'] as const;

const isByScript = (event: GameEvent): boolean => 'by' in event && event.by === 'script';

const chart = setup({
  types: {} as {
    context: GameContext;
    events: GameEvent;
    emitted: GameEmitted;
    // `void` makes the input optional: inference would drop `undefined` here.
    input: GameInput | void;
    tags: 'thinking' | 'failed';
  },

  actors: { computerMove },

  guards: {
    isEnabled: ({ context, event }) => isByScript(event) || !context.disabled,
    // A script moves for either seat, but nobody moves for the computer.
    isSendersTurn: ({ context, event }) =>
      isByScript(event) ? !isComputerTurn(context) : isOwnTurn(context),
    isCellFree: ({ context, event }) => event.type === 'PLAY' && isFree(context.game, event.cell),
    computerMayMove: ({ context }) => isComputerTurn(context) && !context.paused,
    isPaused: ({ context }) => context.paused,
    isOToMove: ({ context }) => context.game.turn === 'O',
    isWon: ({ context }) => context.game.winner !== null,
    isTie: ({ context }) => context.game.result === 'Tie',
    hasMoves: ({ context }) => context.game.moves.length > 0,
    hasScore: ({ context }) => hasScore(context.score),
    // From a seat, a player takes back no move but their own.
    canUndoMove: ({ context, event }) =>
      undoLength(context) === 1 && (isByScript(event) || context.seat !== context.game.turn),
    canUndoMoveAndReply: ({ context }) => undoLength(context) === 2,
    isOtherMatch: ({ context, event }) =>
      event.type === 'NEW_MATCH' && !isSameMatch(context, event),
    addsOrRemovesOpponent: ({ context, event }) =>
      event.type === 'SET_COMPUTER' && !event.computer.opponent !== !context.computer.opponent,
  },

  actions: {
    placeMark: enqueueActions(
      (
        { context, enqueue },
        { cell, by = 'player' }: { cell: number; by?: GameMoveDetail['by'] },
      ) => {
        const mark = sideToMove(context.game);
        const game = play(context.game, cell);
        enqueue.assign({ game, lastChange: 'move' });
        enqueue.emit({ type: 'game-move', detail: { cell, mark, by, game } });
      },
    ),
    // Scoring on entry to `won` instead would count a finished game again each time it is loaded.
    checkWinner: enqueueActions(({ context, enqueue }) => {
      if (context.game.result === 'None') return;
      const detail = gameOver(context);
      enqueue.assign({ score: detail.score });
      enqueue.emit({ type: 'game-over', detail });
    }),
    undo: assign(({ context }) => ({ game: takeBack(context), lastChange: 'undo' })),
    nextGame: assign(({ context }) => ({ ...nextGame(context), lastChange: 'restart' })),
    newMatch: assign((_, { rules, progress }: NewMatch) => ({
      ...newMatch(rules, progress),
      lastChange: progress ? 'load' : 'settings',
    })),
    resetScore: assign({ score: NO_SCORE, lastChange: 'score' }),
    setComputer: assign((_, { computer }: { computer: Computer }) => ({ computer })),
    // A raised event waits until the chart has settled, so it can tell which state the change led to.
    changed: raise({ type: 'CHANGED' }),
    emitChange: enqueueActions(({ context: { lastChange, game, score }, check, enqueue }) => {
      // XState's types do not let `check` take `stateIn`, though it runs it.
      const state = STATES.find((name) => check(stateIn(name) as never))!;
      enqueue.emit({ type: 'game-change', detail: { reason: lastChange!, state, game, score } });
    }),
    emitError: emit((_, { error }: { error: unknown }) => ({
      type: 'game-error' as const,
      detail: { error },
    })),
  },
});

const isLegalMove = and(['isEnabled', 'isSendersTurn', 'isCellFree']);
const startsByItself = or(['computerMayMove', 'hasMoves', 'isWon', 'isTie']);

/** One side's turn. A move passes it on to `next`. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- XState infers it
const turn = (next: '#game.xTurn' | '#game.oTurn') =>
  chart.createStateConfig({
    always: [
      { guard: 'isWon', target: 'won' },
      { guard: 'isTie', target: 'tie' },
    ],
    on: {
      UNDO: [
        { guard: and(['isEnabled', 'canUndoMove']), target: next, actions: ['undo', 'changed'] },
        { guard: and(['isEnabled', 'canUndoMoveAndReply']), actions: ['undo', 'changed'] },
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
              { type: 'placeMark', params: ({ event }) => event },
              'checkWinner',
              'changed',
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
            actions: [
              assign({ hasFailed: true }),
              { type: 'emitError', params: ({ event }) => event },
            ],
          },
        },
      },
      failed: { tags: 'failed', on: { RETRY: { guard: 'isEnabled', target: 'waiting' } } },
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
export const gameMachine = chart.createMachine({
  id: 'game',
  context: ({ input: { rules = {}, computer = {}, paused = false, disabled, seat } = {} }) => ({
    ...newMatch(rules),
    computer,
    paused,
    disabled,
    seat,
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
    RESTART: [
      { guard: and(['isEnabled', 'hasMoves']), target: '.idle', actions: ['nextGame', 'changed'] },
      { guard: 'isEnabled', target: '.idle' },
    ],
    RESET_SCORE: { guard: and(['isEnabled', 'hasScore']), actions: ['resetScore', 'changed'] },
    NEW_MATCH: {
      guard: 'isOtherMatch',
      target: '.idle',
      actions: [{ type: 'newMatch', params: ({ event }) => event }, 'changed'],
    },
    SET_COMPUTER: { actions: { type: 'setComputer', params: ({ event }) => event } },
    PAUSE: { actions: assign({ paused: true }) },
    RESUME: { actions: assign({ paused: false }) },
    // All the settings in one step, ordered so that the computer never wakes for a game that is going.
    CONFIGURE: {
      actions: enqueueActions(({ event: { computer, paused, disabled, seat, match }, enqueue }) => {
        enqueue.assign({ disabled, seat });
        if (paused) enqueue.raise({ type: 'PAUSE' });
        if (computer) enqueue.raise({ type: 'SET_COMPUTER', computer });
        if (match) enqueue.raise({ type: 'NEW_MATCH', ...match });
        if (!paused) enqueue.raise({ type: 'RESUME' });
      }),
    },
    CHANGED: { actions: 'emitChange' },
  },
});

export type GameSnapshot = SnapshotFrom<typeof gameMachine>;

export const stateOf = (snapshot: GameSnapshot): GameState =>
  STATES.find((name) => snapshot.matches(name))!;
