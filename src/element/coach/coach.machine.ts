import { assign, fromPromise, sendTo, setup } from 'xstate';
import type { SnapshotFrom } from 'xstate';
import { findHint } from '../../opponent/hint.js';
import type { Advice } from '../../opponent/hint.js';
import { judgeGame } from '../../opponent/review.js';
import type { Finding } from '../../opponent/review.js';
import { createGame } from '../../rules/game.js';
import type { Game } from '../../rules/game.js';
import { gameMachine } from '../../machine/machine.js';
import type { GameContext } from '../../machine/types.js';
import { withEvent } from '../../machine/with-event.js';
import {
  isOwnFault,
  lineOf,
  practiceInput,
  practiceLength,
  practiceUndo,
} from './coach.context.js';
import type { CoachContext, HintRequest, ReviewRequest } from './coach.context.js';
import { beatOf } from './why.js';

export type CoachEvent =
  | ({ type: 'HINT' } & HintRequest)
  | ({ type: 'REVIEW' } & ReviewRequest)
  | { type: 'TRY'; match: GameContext }
  | { type: 'WHY' | 'UNDO' | 'BACK' | 'PAUSE' | 'DISMISS' };

const chart = setup({
  types: {} as {
    context: CoachContext;
    events: CoachEvent;
    children: { practice: 'gameMachine' };
    tags: 'busy' | 'seeking' | 'hinting';
  },
  // Leaving the state that invoked a search aborts its `signal`.
  actors: {
    findHint: fromPromise<Advice, HintRequest>(({ input: { game, seed, goal }, signal }) =>
      findHint(game, { seed, goal, signal }),
    ),
    judgeGame: fromPromise<Finding[], Game>(({ input, signal }) => judgeGame(input, { signal })),
    gameMachine,
  },
  guards: {
    hasLine: ({ context }) => lineOf(context).moves.length > 0,
    hasMoreLine: ({ context }) => context.foreseen < lineOf(context).moves.length,
    isOwnFault: ({ context }) => isOwnFault(context),
    isNewPosition: ({ context }, game: Game) => game !== context.practice?.game,
    hasPractised: ({ context }) => practiceLength(context) > 0,
  },
  // Store a new object for each request: announcements compare by identity.
  actions: {
    noteHint: assign((_, { game, seed, goal }: HintRequest) => ({ hint: { game, seed, goal } })),
    noteReview: assign((_, { game, side, step }: ReviewRequest) => ({
      review: { game, side, step },
    })),
  },
  delays: { beat: ({ context }) => beatOf(lineOf(context)) },
});

const noteHint = withEvent('noteHint');
const noteReview = withEvent('noteReview');

// The match and practice each have these two states.
const hintStates = {
  seeking: chart.createStateConfig({
    tags: ['busy', 'seeking'],
    invoke: {
      src: 'findHint',
      input: ({ context }) => context.hint,
      onDone: {
        target: 'hinting',
        actions: assign({ advice: ({ event }) => event.output }),
      },
    },
    on: { PAUSE: 'idle' },
  }),
  hinting: chart.createStateConfig({ tags: 'hinting', on: { HINT: { actions: noteHint } } }),
};

/**
 * Hints, reviews and practice. It only ever looks at a game, so it cannot change the match.
 *
 * ```
 * idle ──HINT────▶ seeking ──▶ hinting
 *      ──REVIEW──▶ judging ──▶ reviewing: move ──WHY──▶ why
 *   ▲                                      ▲   ──TRY──▶ practice
 *   └── DISMISS, from any                  └── BACK or REVIEW, from both
 * ```
 */
export const coachMachine = chart.createMachine({
  id: 'coach',
  context: () => ({
    hint: { game: createGame(), seed: null },
    review: { game: createGame(), side: null },
    findings: [],
    foreseen: 0,
  }),
  initial: 'idle',
  states: {
    idle: {
      on: {
        HINT: { target: 'seeking', actions: noteHint },
        REVIEW: { target: 'judging', actions: noteReview },
      },
    },
    ...hintStates,
    judging: {
      tags: 'busy',
      invoke: {
        src: 'judgeGame',
        input: ({ context }) => context.review.game,
        onDone: { target: 'reviewing', actions: assign({ findings: ({ event }) => event.output }) },
      },
      on: { REVIEW: { actions: noteReview }, PAUSE: 'idle' },
    },
    reviewing: {
      initial: 'move',
      states: {
        move: {
          on: { WHY: { guard: 'hasLine', target: 'why', actions: assign({ foreseen: 0 }) } },
        },
        why: {
          entry: assign({ foreseen: ({ context }) => context.foreseen + 1 }),
          after: { beat: { guard: 'hasMoreLine', target: 'why', reenter: true } },
          on: { WHY: 'move' },
        },
        // A second actor of the game's chart. The page hears none of its events.
        practice: {
          invoke: {
            id: 'practice',
            src: 'gameMachine',
            input: ({ context, event }) =>
              event.type === 'TRY' ? practiceInput(context, event.match) : undefined,
            onSnapshot: {
              guard: { type: 'isNewPosition', params: ({ event }) => event.snapshot.context.game },
              target: '.idle',
              actions: assign({ practice: ({ event }) => event.snapshot.context }),
            },
          },
          initial: 'idle',
          states: {
            idle: { on: { HINT: { target: 'seeking', actions: noteHint } } },
            ...hintStates,
          },
          on: {
            UNDO: {
              guard: 'hasPractised',
              actions: sendTo('practice', ({ context }) => practiceUndo(context)),
            },
          },
        },
      },
      on: {
        REVIEW: { target: '.move', actions: noteReview },
        TRY: { guard: 'isOwnFault', target: '.practice' },
        BACK: '.move',
      },
    },
  },
  on: { DISMISS: '.idle' },
});

export type CoachSnapshot = SnapshotFrom<typeof coachMachine>;
