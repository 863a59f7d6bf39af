import { assign, emit, enqueueActions, fromPromise, setup } from 'xstate';
import type { SnapshotFrom } from 'xstate';
import { isImpossible, judgeMove } from '../../opponent/puzzle.js';
import type { Goal, Judgement } from '../../opponent/puzzle.js';
import { runInSlices } from '../../opponent/slices.js';
import { createGame, play } from '../../rules/game.js';
import type { Game } from '../../rules/game.js';
import { withEvent } from '../../machine/with-event.js';
import { beatOf } from '../coach/why.js';
import type { Line } from '../coach/why.js';

export interface PuzzleResultDetail {
  readonly solved: boolean;
  /** The move that was wrong, or that solved it. */
  readonly cell: number;
  /** The wrong moves and the hints since the puzzle was set. */
  readonly mistakes: number;
  readonly hints: number;
}

interface Puzzle {
  readonly goal: Goal;
  readonly start: Game;
}

interface Attempt {
  /** The game's moves, up to and including the person's last one. */
  readonly moves: readonly number[];
  /** Whether that move has just been made. One that was loaded is judged, but not reported. */
  readonly isNew?: boolean;
}

export interface PuzzleContext extends Puzzle, Attempt {
  readonly judgement?: Judgement;
  /** How many moves Why has shown so far. */
  readonly foreseen: number;
  readonly mistakes: number;
  readonly hints: number;
}

export type PuzzleEvent =
  | ({ type: 'SET' } & Puzzle)
  | ({ type: 'ATTEMPT' } & Attempt)
  | { type: 'CLEAR' | 'RESTART' | 'HINT' | 'WHY' | 'PAUSE' };

const NO_COUNTS = { mistakes: 0, hints: 0 };

/** What would follow a wrong move. */
export function refutationOf({ moves, judgement }: PuzzleContext): Line {
  const { verdict, line = [] } = judgement ?? {};
  const proves = verdict === 'loses' ? 'win' : verdict === 'ties' ? 'tie' : undefined;
  return { start: moves.length, moves: line, proves };
}

const chart = setup({
  types: {} as {
    context: PuzzleContext;
    events: PuzzleEvent;
    emitted: { type: 'puzzle-result'; detail: PuzzleResultDetail } | { type: 'impossible' };
    tags: 'busy' | 'mayReply';
  },
  actors: {
    isImpossible: fromPromise<boolean, Puzzle>(({ input: { start, goal }, signal }) =>
      runInSlices(isImpossible(start, goal), signal),
    ),
    judgeMove: fromPromise<Judgement, PuzzleContext>(({ input, signal }) => {
      const before = input.moves.slice(0, -1).reduce(play, input.start);
      return runInSlices(judgeMove(before, input.moves.at(-1)!, input.goal), signal);
    }),
  },
  guards: {
    isProven: (_, isProven: boolean) => isProven,
    isOtherAttempt: ({ context }, { moves }: Attempt) => `${moves}` !== `${context.moves}`,
    isOtherLine: ({ context }, { moves }: Attempt) =>
      context.moves.some((cell, index) => cell !== moves[index]),
    hasAttempt: ({ context }) => context.moves.length > 0,
    isWon: ({ context: { start, moves } }) =>
      moves.length > 0 && moves.reduce(play, start).winner === start.turn,
    isRight: ({ context }) => context.judgement!.verdict === 'right',
    isHeld: ({ context }) => context.judgement!.verdict === 'right' && context.goal === 'hold',
    isUnproven: ({ context }) => context.judgement!.verdict === 'unproven',
    hasLine: ({ context }) => refutationOf(context).moves.length > 0,
    hasMoreLine: ({ context }) => context.foreseen < refutationOf(context).moves.length,
  },
  actions: {
    set: assign((_, { goal, start }: Puzzle) => ({ goal, start, moves: [], ...NO_COUNTS })),
    resetCounts: assign(NO_COUNTS),
    noteAttempt: assign((_, { moves, isNew }: Attempt) => ({ moves, isNew })),
    report: enqueueActions(({ context, enqueue }, solved: boolean) => {
      if (!context.isNew) return;
      const { moves, hints } = context;
      const mistakes = context.mistakes + (solved ? 0 : 1);
      enqueue.assign({ mistakes });
      enqueue.emit({
        type: 'puzzle-result',
        detail: { solved, cell: moves.at(-1)!, mistakes, hints },
      });
    }),
  },
  delays: { beat: ({ context }) => beatOf(refutationOf(context)) },
});

const attempt = { guard: withEvent('isOtherAttempt'), actions: withEvent('noteAttempt') };

/**
 * Judges each move of a puzzle. The game's computer waits, except in states tagged `mayReply`.
 *
 * ```
 * SET ──▶ checking ──▶ asking ──ATTEMPT──▶ judging ──▶ right, unproven or wrong
 *            └──▶ off, if the goal is impossible  └──▶ solved
 * ```
 */
export const puzzleMachine = chart.createMachine({
  id: 'puzzle',
  context: () => ({ goal: 'win', start: createGame(), moves: [], foreseen: 0, ...NO_COUNTS }),
  initial: 'off',
  states: {
    off: { tags: 'mayReply' },
    open: {
      // A win on the board needs no judge.
      always: { guard: 'isWon', target: 'solved' },
      initial: 'checking',
      states: {
        checking: {
          tags: 'busy',
          invoke: {
            src: 'isImpossible',
            input: ({ context }) => context,
            onDone: [
              {
                guard: { type: 'isProven', params: ({ event }) => event.output },
                target: '#puzzle.off',
                actions: emit({ type: 'impossible' }),
              },
              { target: 'asking' },
            ],
          },
          on: { ATTEMPT: attempt },
        },
        asking: { always: { guard: 'hasAttempt', target: 'judging' } },
        judging: {
          tags: 'busy',
          invoke: {
            src: 'judgeMove',
            input: ({ context }) => context,
            onDone: {
              target: 'judged',
              actions: assign({ judgement: ({ event }) => event.output }),
            },
          },
        },
        judged: {
          always: [
            { guard: 'isHeld', target: '#puzzle.solved' },
            { guard: 'isRight', target: 'right' },
            { guard: 'isUnproven', target: 'unproven' },
            { target: 'wrong' },
          ],
        },
        right: { tags: 'mayReply' },
        unproven: { tags: 'mayReply' },
        wrong: {
          entry: { type: 'report', params: false },
          initial: 'move',
          states: {
            move: {
              on: { WHY: { guard: 'hasLine', target: 'why', actions: assign({ foreseen: 0 }) } },
            },
            why: {
              entry: assign({ foreseen: ({ context }) => context.foreseen + 1 }),
              after: { beat: { guard: 'hasMoreLine', target: 'why', reenter: true } },
              on: { WHY: 'move', PAUSE: 'move' },
            },
          },
        },
      },
      on: {
        ATTEMPT: { ...attempt, target: '.asking' },
        HINT: { actions: assign({ hints: ({ context }) => context.hints + 1 }) },
      },
    },
    // After a `hold` the game may go on, unjudged. Going back before the solution opens the puzzle again.
    solved: {
      tags: 'mayReply',
      entry: { type: 'report', params: true },
      on: {
        ATTEMPT: {
          guard: withEvent('isOtherLine'),
          target: 'open.asking',
          actions: ['resetCounts', withEvent('noteAttempt')],
        },
      },
    },
  },
  on: {
    SET: { target: '.open', actions: withEvent('set') },
    CLEAR: '.off',
    RESTART: { actions: 'resetCounts' },
  },
});

export type PuzzleSnapshot = SnapshotFrom<typeof puzzleMachine>;
