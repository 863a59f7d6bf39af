import { assign, fromPromise, setup } from 'xstate';
import type { SnapshotFrom } from 'xstate';
import { findHint } from '../../opponent/hint.js';
import type { Advice } from '../../opponent/hint.js';
import { judgeGame, openingStep } from '../../opponent/review.js';
import type { Finding } from '../../opponent/review.js';
import type { Mark } from '../../rules/board.js';
import { createGame } from '../../rules/game.js';
import type { Game } from '../../rules/game.js';
import { gameMachine } from '../game/machine.js';
import { fromEvent } from '../game/setup.js';
import type { GameInput } from '../game/types.js';

type HintRequest = { game: Game; seed: number | null };

type ReviewRequest = {
  game: Game;
  /** Whose mistakes matter; `null` for both sides'. */
  side: Mark | null;
  /** How many moves to show. Without it, the review picks the move that mattered. */
  step?: number;
};

export interface CoachContext {
  /** The last request of each kind, and its answer. */
  readonly hint: HintRequest;
  readonly advice?: Advice;
  readonly review: ReviewRequest;
  readonly findings: readonly Finding[];
  /** How many moves of a loss's `line` have been played out. */
  readonly foreseen: number;
}

export type CoachEvent =
  | ({ type: 'HINT' } & HintRequest)
  | ({ type: 'REVIEW' } & ReviewRequest)
  | { type: 'TRY'; input: GameInput }
  | { type: 'WHY' | 'BACK' | 'PAUSE' | 'DISMISS' };

/** How many moves the review shows. */
export const stepOf = ({ review: { step, side }, findings }: CoachContext): number =>
  Math.max(0, Math.min(step ?? openingStep(findings, side), findings.length));

/** The move on show. There is none at step 0. */
export const findingOf = (context: CoachContext): Finding | undefined =>
  context.findings[stepOf(context) - 1];

const lineLength = (context: CoachContext): number => findingOf(context)?.line.length ?? 0;

const chart = setup({
  types: {} as {
    context: CoachContext;
    events: CoachEvent;
    children: { practice: 'gameMachine' };
    tags: 'busy' | 'seeking' | 'hinting';
  },
  // Leaving the state that invoked a search aborts its `signal`.
  actors: {
    findHint: fromPromise<Advice, HintRequest>(({ input: { game, seed }, signal }) =>
      findHint(game, { seed, signal }),
    ),
    judgeGame: fromPromise<Finding[], Game>(({ input, signal }) => judgeGame(input, { signal })),
    gameMachine,
  },
  guards: {
    hasLine: ({ context }) => lineLength(context) > 0,
    hasMoreLine: ({ context }) => context.foreseen < lineLength(context),
    isOtherGame: ({ context }, game: Game) => game !== context.hint.game,
    isOwnFault({ context }) {
      const move = findingOf(context);
      const isFault = move && (move.outcome === 'loss' || move.better.length > 0);
      return !!isFault && move.mark === (context.review.side ?? move.mark);
    },
  },
  // Each request is a new object, so asking the same again is told again.
  actions: {
    noteHint: assign((_, { game, seed }: HintRequest) => ({ hint: { game, seed } })),
    noteReview: assign((_, { game, side, step }: ReviewRequest) => ({
      review: { game, side, step },
    })),
  },
  // A long line goes faster, but no move is too quick to follow.
  delays: { beat: ({ context }) => Math.max(350, Math.min(800, 6000 / lineLength(context))) },
});

const noteHint = { type: 'noteHint', params: fromEvent } as const;
const noteReview = { type: 'noteReview', params: fromEvent } as const;

// A hint is the same in the match and in practice.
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
        // The game's own chart plays here, and nobody listens to what it emits.
        practice: {
          invoke: {
            id: 'practice',
            src: 'gameMachine',
            input: ({ event }) => (event.type === 'TRY' ? event.input : undefined),
            onSnapshot: {
              guard: { type: 'isOtherGame', params: ({ event }) => event.snapshot.context.game },
              target: '.idle',
            },
          },
          initial: 'idle',
          states: {
            idle: { on: { HINT: { target: 'seeking', actions: noteHint } } },
            ...hintStates,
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
