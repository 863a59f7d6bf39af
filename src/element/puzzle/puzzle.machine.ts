import { assign, emit, enqueueActions, fromPromise, setup } from 'xstate';
import type { SnapshotFrom } from 'xstate';
import type { Goal } from '../../opponent/goals.js';
import { findFlaw, isImpossible, judgeMove, likelyLine } from '../../opponent/puzzle.js';
import type { Judgement } from '../../opponent/puzzle.js';
import { runInSlices } from '../../opponent/slices.js';
import { linesFrom } from '../../records/solution.js';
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

export interface PuzzleChangeDetail {
  readonly solved: boolean;
}

interface Puzzle {
  readonly goal: Goal;
  readonly solution: string;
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
  /** How many moves were made before the first of a run of unproven ones. */
  readonly doubtedAt?: number;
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
const UNTRIED = { moves: [], doubtedAt: undefined, foreseen: 0, ...NO_COUNTS };

/** What would follow a wrong move. */
export function refutationOf({ moves, judgement }: PuzzleContext): Line {
  const { verdict, line = [] } = judgement ?? {};
  const proves = verdict === 'loses' ? 'win' : verdict === 'ties' ? 'tie' : undefined;
  return { start: moves.length, moves: line, proves, isGuess: verdict === 'strays' };
}

/** How many moves Try again leaves: those up to where the goal was last known to be in reach. */
export const retryStep = ({ moves, doubtedAt = Infinity }: PuzzleContext): number =>
  Math.min(doubtedAt, moves.length - 1);

const chart = setup({
  types: {} as {
    context: PuzzleContext;
    events: PuzzleEvent;
    emitted:
      | { type: 'puzzle-result'; detail: PuzzleResultDetail }
      | { type: 'puzzle-change'; detail: PuzzleChangeDetail }
      | { type: 'flaw'; message: string };
    tags: 'busy' | 'mayReply';
  },
  actors: {
    isImpossible: fromPromise<boolean, Puzzle>(({ input: { start, goal }, signal }) =>
      runInSlices(isImpossible(start, goal), signal),
    ),
    findFlaw: fromPromise<string | undefined, Puzzle>(({ input, signal }) =>
      runInSlices(findFlaw(input.start, input.goal, input.solution), signal),
    ),
    judgeMove: fromPromise<Judgement, PuzzleContext>(async ({ input, signal }) => {
      const { start, moves, goal, solution } = input;
      const before = moves.slice(0, -1).reduce(play, start);
      const cell = moves.at(-1)!;
      const judgement = await runInSlices(judgeMove(before, cell, goal, solution), signal);
      if (judgement.verdict !== 'strays') return judgement;
      // If the engine cannot be downloaded, the verdict stands, and only Why is missing.
      const line = await likelyLine(play(before, cell), signal).catch(() => []);
      return { ...judgement, line };
    }),
  },
  guards: {
    isProven: (_, isProven: boolean) => isProven,
    isOtherAttempt: ({ context }, { moves }: Attempt) => `${moves}` !== `${context.moves}`,
    hasAttempt: ({ context }) => context.moves.length > 0,
    isWon: ({ context: { start, moves } }) =>
      moves.length > 0 && moves.reduce(play, start).winner === start.turn,
    isRight: ({ context }) => context.judgement!.verdict === 'right',
    // A solution may go on with a reply, and ask for another move.
    isHeld: ({ context: { goal, judgement, start, moves, solution } }) =>
      goal === 'hold' &&
      judgement!.verdict === 'right' &&
      !linesFrom(moves.reduce(play, start), solution)[0]?.[1],
    isUnproven: ({ context }) => context.judgement!.verdict === 'unproven',
    hasLine: ({ context }) => refutationOf(context).moves.length > 0,
    hasMoreLine: ({ context }) => context.foreseen < refutationOf(context).moves.length,
  },
  actions: {
    set: assign((_, { goal, solution, start }: Puzzle) => ({ goal, solution, start, ...UNTRIED })),
    resetCounts: assign(NO_COUNTS),
    noteAttempt: assign(({ context: { doubtedAt } }, { moves, isNew }: Attempt) => ({
      moves,
      isNew,
      doubtedAt: moves.length > doubtedAt! ? doubtedAt : undefined,
    })),
    tellSolved: emit((_, solved: boolean) => ({ type: 'puzzle-change', detail: { solved } })),
    tellImpossible: emit(({ context: { goal, start } }) => {
      const cause = start.turn
        ? `${start.turn} cannot ${goal} against best play`
        : 'The game is over';
      const message = `goal="${goal}" is not valid. ${cause}, so this is an ordinary game.`;
      return { type: 'flaw', message };
    }),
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
 * SET ──▶ checking ──▶ proofreading ──▶ asking ──ATTEMPT──▶ judging ──▶ right, unproven or wrong
 *            └──▶ off, if the goal is impossible                  └──▶ solved
 * ```
 */
export const puzzleMachine = chart.createMachine({
  id: 'puzzle',
  context: () => ({ goal: 'win', solution: '', start: createGame(), ...UNTRIED }),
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
                actions: 'tellImpossible',
              },
              { target: 'proofreading' },
            ],
          },
          on: { ATTEMPT: attempt },
        },
        proofreading: {
          tags: 'busy',
          invoke: {
            src: 'findFlaw',
            input: ({ context }) => context,
            onDone: {
              target: 'asking',
              actions: enqueueActions(({ event, enqueue }) => {
                if (event.output) enqueue.emit({ type: 'flaw', message: event.output });
              }),
            },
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
        right: { tags: 'mayReply', entry: assign({ doubtedAt: undefined }) },
        unproven: {
          tags: 'mayReply',
          entry: assign({ doubtedAt: ({ context }) => retryStep(context) }),
        },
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
    // The game stops here, since the computer waits. Going back opens the puzzle again.
    solved: {
      entry: [
        { type: 'report', params: true },
        { type: 'tellSolved', params: true },
      ],
      exit: { type: 'tellSolved', params: false },
      on: {
        ATTEMPT: {
          guard: withEvent('isOtherAttempt'),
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
