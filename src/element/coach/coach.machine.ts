import { assign, fromCallback, fromPromise, sendTo, setup } from 'xstate';
import type { SnapshotFrom } from 'xstate';
import { findHint } from '../../opponent/hint.js';
import type { Advice, HintOptions } from '../../opponent/hint.js';
import { judgeGame } from '../../opponent/review.js';
import type { Finding } from '../../opponent/review.js';
import { createGame } from '../../rules/game.js';
import type { Game } from '../../rules/game.js';
import { gameMachine } from '../../machine/machine.js';
import type { GameContext } from '../../machine/types.js';
import { withEvent } from '../../machine/with-event.js';
import {
  isOwnMove,
  lineOf,
  practiceInput,
  practiceLength,
  practiceUndo,
  retriedOf,
  stepOf,
} from './coach.context.js';
import type { CoachContext, HintRequest, ReviewRequest } from './coach.context.js';
import { beatOf } from './why.js';

export type CoachEvent =
  | ({ type: 'HINT' } & HintRequest)
  | ({ type: 'REVIEW' } & ReviewRequest)
  | { type: 'FOUND'; findings: readonly Finding[]; progress: number }
  | { type: 'FAILED'; error: unknown }
  | { type: 'VIEW'; record: CoachContext['record'] }
  | { type: 'STEP'; step: number }
  | { type: 'TRY'; match: GameContext }
  | { type: 'WHY' | 'UNDO' | 'BACK' | 'PAUSE' | 'DISMISS' };

const chart = setup({
  types: {} as {
    context: CoachContext;
    events: CoachEvent;
    children: { practice: 'gameMachine' };
    tags: 'busy' | 'seeking' | 'hinting' | 'open';
  },
  // Leaving the state that invoked a search aborts its `signal`.
  actors: {
    findHint: fromPromise<Advice, HintRequest & HintOptions>(({ input, signal }) =>
      findHint(input.game, { ...input, signal }),
    ),
    judgeGame: fromCallback<CoachEvent, Game>(({ input, sendBack }) => {
      const stop = new AbortController();
      const onProgress = (findings: readonly Finding[], progress: number): void =>
        sendBack({ type: 'FOUND', findings, progress });
      judgeGame(input, { signal: stop.signal, onProgress }).then(
        (findings) => onProgress(findings, 1),
        (error) => sendBack({ type: 'FAILED', error }),
      );
      return () => stop.abort();
    }),
    gameMachine,
  },
  guards: {
    hasLine: ({ context }) => lineOf(context).moves.length > 0,
    hasMoreLine: ({ context }) => context.foreseen < lineOf(context).moves.length,
    isOwnMove: ({ context }) => isOwnMove(context),
    hasRecord: ({ context }) => !!context.record,
    isJudging: ({ context }) => context.progress < 1,
    isNewPosition: ({ context }, game: Game) => game !== context.practice?.game,
    hasPractised: ({ context }) => practiceLength(context) > 0,
  },
  // Store a new object for each request: announcements compare by identity.
  actions: {
    noteHint: assign((_, { game, seed, goal, solution }: HintRequest) => ({
      hint: { game, seed, goal, solution },
      failure: undefined,
    })),
    noteReview: assign((_, { game, side, step }: ReviewRequest) => ({
      review: { game, side, step },
      failure: undefined,
    })),
    noteRecord: assign(({ context }, { record }: Pick<CoachContext, 'record'>) => ({
      record,
      review: record ? { game: record.game, side: null } : context.review,
    })),
    forgetFindings: assign(({ context }) => ({
      review: { ...context.review, step: stepOf(context) },
      findings: [],
      progress: 0,
    })),
    noteStep: assign(({ context }, { step }: { step: number }) => ({
      review: { ...context.review, step },
    })),
    // A player who is busy with a move is not taken to another one when the judging ends.
    stay: assign(({ context }) =>
      context.progress < 1 ? { review: { ...context.review, step: stepOf(context) } } : {},
    ),
    noteFindings: assign(
      (_, { findings, progress }: Pick<CoachContext, 'findings' | 'progress'>) => ({
        findings,
        progress,
      }),
    ),
    noteFailure: assign((_, { error }: { error: unknown }) => ({ failure: error })),
  },
  delays: { beat: ({ context }) => beatOf(lineOf(context)) },
});

const noteHint = withEvent('noteHint');
const noteReview = withEvent('noteReview');
const noteStep = withEvent('noteStep');
const noteFindings = withEvent('noteFindings');
const noteFailure = withEvent('noteFailure');

// The match and practice each have these two states.
const hintStates = {
  seeking: chart.createStateConfig({
    tags: ['busy', 'seeking'],
    invoke: {
      src: 'findHint',
      // In practice, a hint starts from the move that the review advised.
      input: ({ context }) => ({
        ...context.hint,
        advised: context.practice && retriedOf(context)?.advised,
      }),
      onError: { target: 'idle', actions: noteFailure },
      onDone: {
        target: 'hinting',
        actions: assign({ advice: ({ event }) => event.output }),
      },
    },
    on: { HINT: {}, PAUSE: 'idle' },
  }),
  hinting: chart.createStateConfig({ tags: 'hinting', on: { HINT: { actions: noteHint } } }),
};

/**
 * Hints, reviews, practice and records. It only ever looks at a game, so it cannot change the match.
 *
 * ```
 * idle ──HINT────▶ seeking ──▶ hinting
 *      ──────────▶ viewing, if there is a record
 *      ──REVIEW──▶ reviewing: opening ──FOUND──▶ move ──WHY──▶ why
 *   ▲                                             ▲   ──TRY──▶ practice
 *   └── DISMISS, from any                         └── BACK or STEP, from both
 * ```
 *
 * The judging goes on behind an open review, and sends `FOUND` a few times a second.
 */
export const coachMachine = chart.createMachine({
  id: 'coach',
  context: () => ({
    hint: { game: createGame(), seed: null },
    review: { game: createGame(), side: null },
    findings: [],
    progress: 0,
    foreseen: 0,
  }),
  initial: 'idle',
  states: {
    idle: { always: { guard: 'hasRecord', target: 'viewing' } },
    viewing: { tags: 'open', on: { STEP: { actions: noteStep } } },
    ...hintStates,
    reviewing: {
      exit: 'forgetFindings',
      invoke: { src: 'judgeGame', input: ({ context }) => context.review.game },
      initial: 'opening',
      states: {
        opening: {
          tags: 'busy',
          on: { FOUND: { target: 'move', actions: noteFindings }, REVIEW: { actions: noteReview } },
        },
        move: {
          tags: 'open',
          on: {
            WHY: { guard: 'hasLine', target: 'why', actions: ['stay', assign({ foreseen: 0 })] },
          },
        },
        why: {
          tags: 'open',
          entry: assign({ foreseen: ({ context }) => context.foreseen + 1 }),
          after: { beat: { guard: 'hasMoreLine', target: 'why', reenter: true } },
          on: { WHY: 'move' },
        },
        // A second actor of the game's chart. The page hears none of its events.
        practice: {
          tags: 'open',
          exit: assign({ practice: undefined }),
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
        STEP: { target: '.move', actions: noteStep },
        TRY: { guard: 'isOwnMove', target: '.practice', actions: 'stay' },
        BACK: '.move',
        FOUND: { actions: noteFindings },
        FAILED: { target: 'idle', actions: noteFailure },
        PAUSE: { guard: 'isJudging', target: 'idle' },
      },
    },
  },
  on: {
    HINT: { target: '.seeking', actions: noteHint },
    REVIEW: { target: '.reviewing', actions: noteReview },
    VIEW: { target: '.idle', actions: withEvent('noteRecord') },
    DISMISS: '.idle',
  },
});

export type CoachSnapshot = SnapshotFrom<typeof coachMachine>;
