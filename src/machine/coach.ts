import { assign, fromPromise, setup } from 'xstate';
import type { SnapshotFrom } from 'xstate';
import { findHint } from '../opponent/hint.js';
import type { Advice } from '../opponent/hint.js';
import { reviewGame } from '../opponent/review.js';
import type { MoveReview } from '../opponent/review.js';
import type { Mark } from '../rules/board.js';
import type { Game } from '../rules/game.js';

export interface HintRequest {
  readonly game: Game;
  readonly seed: number | null;
}

export interface ReviewRequest {
  readonly game: Game;
  /** Whose mistakes matter; `null` for both sides'. */
  readonly side: Mark | null;
  /** How many moves to show. Without it, the review opens on the first mistake. */
  readonly step?: number;
}

export interface CoachContext extends Partial<HintRequest & ReviewRequest> {
  readonly advice?: Advice;
  readonly reviews?: MoveReview[];
}

export type CoachEvent =
  | ({ type: 'HINT' } & HintRequest)
  | ({ type: 'REVIEW' } & ReviewRequest)
  | { type: 'PAUSE' }
  | { type: 'DISMISS' };

/** The number of the first move that was a mistake, from 1; 0 if there was none. */
export const firstMistake = ({ reviews = [], side }: CoachContext): number =>
  reviews.findIndex(({ mark, better }) => better.length && mark === (side ?? mark)) + 1;

/** How many moves the review shows. */
export const stepOf = (context: CoachContext): number =>
  Math.max(0, Math.min(context.step ?? (firstMistake(context) || 1), context.reviews!.length));

/**
 * Hints and reviews. It only ever looks at a game, so it cannot change the match.
 *
 * ```
 * idle ──HINT────▶ seeking ──▶ hinting
 *      ──REVIEW──▶ judging ──▶ reviewing ◀─┐
 *   ▲                              └─REVIEW┘
 *   └── DISMISS, from any
 * ```
 */
export const coachMachine = setup({
  types: {} as { context: CoachContext; events: CoachEvent; tags: 'busy' },
  // Leaving the state that invoked one aborts its `signal`, and so its search.
  actors: {
    findHint: fromPromise<Advice, CoachContext>(({ input: { game, seed }, signal }) =>
      findHint(game!, { seed, signal }),
    ),
    reviewGame: fromPromise<MoveReview[], CoachContext>(({ input: { game }, signal }) =>
      reviewGame(game!, { signal }),
    ),
  },
  // Each request makes a new context, so asking the same again is told again.
  actions: { note: assign(({ event }) => ({ step: undefined, ...event })) },
}).createMachine({
  id: 'coach',
  context: {},
  initial: 'idle',
  states: {
    idle: {
      on: {
        HINT: { target: 'seeking', actions: 'note' },
        REVIEW: { target: 'judging', actions: 'note' },
      },
    },
    seeking: {
      tags: 'busy',
      invoke: {
        src: 'findHint',
        input: ({ context }) => context,
        onDone: { target: 'hinting', actions: assign({ advice: ({ event }) => event.output }) },
      },
    },
    hinting: { on: { HINT: { actions: 'note' } } },
    judging: {
      tags: 'busy',
      invoke: {
        src: 'reviewGame',
        input: ({ context }) => context,
        onDone: { target: 'reviewing', actions: assign({ reviews: ({ event }) => event.output }) },
      },
      on: { REVIEW: { actions: 'note' }, PAUSE: 'idle' },
    },
    reviewing: { on: { REVIEW: { actions: 'note' } } },
  },
  on: { DISMISS: '.idle' },
});

export type CoachSnapshot = SnapshotFrom<typeof coachMachine>;
