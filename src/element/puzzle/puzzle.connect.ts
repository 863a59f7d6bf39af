import type { GameSnapshot } from '../../machine/machine.js';
import type { Judgement } from '../../opponent/puzzle.js';
import type { Settings } from '../../settings/table.js';
import { toolsFor } from '../toolbar/toolbar.connect.js';
import { refutationOf } from './puzzle.machine.js';
import type { PuzzleSnapshot } from './puzzle.machine.js';
import { newTask } from './task.connect.js';
import type { Standing, Task } from './task.connect.js';

export interface PuzzleActions {
  /** Starts Why, or ends it. */
  explain(): void;
  tryAgain(): void;
}

const VERDICTS: Record<Exclude<Judgement['verdict'], 'unproven'>, Standing> = {
  right: ['rightMove', 'turn'],
  loses: ['wrongLoses', 'wrong'],
  ties: ['wrongTies', 'wrong'],
  delays: ['wrongDelays', 'wrong'],
  strays: ['notSolution', 'wrong'],
};

/** `undefined` while the game is an ordinary one. */
export function taskOf(
  puzzle: PuzzleSnapshot,
  match: GameSnapshot,
  settings: Settings,
  actions: PuzzleActions,
): Task | undefined {
  if (puzzle.matches('off')) return undefined;
  const task = newTask(settings, match.context.game);
  if (puzzle.matches('solved')) {
    const key = task.key === 'stopTask' ? 'attackStopped' : 'solved';
    return { ...task, isSolved: true, standing: [key, 'result win'] };
  }
  const { goal, moves, judgement } = puzzle.context;
  if (!moves.length) return task;
  if (puzzle.hasTag('busy')) return { ...task, isJudging: true, standing: ['judging', 'notice'] };
  const { verdict } = judgement!;
  if (puzzle.matches({ open: 'wrong' }) && verdict !== 'unproven')
    return { ...task, standing: VERDICTS[verdict], ...mistakeOf(puzzle, actions) };
  const isPlaying = match.context.game.turn && !match.hasTag('failed');
  if (verdict === 'right') return { ...task, standing: isPlaying ? VERDICTS.right : undefined };
  return {
    ...task,
    standing: isPlaying ? [goal === 'win' ? 'noWinFound' : 'notJudged', 'notice'] : undefined,
    isWinGone: goal === 'win',
    tools: (shown) => ({ tryAgain: toolsFor(shown)('try', 'tryAgain', actions.tryAgain) }),
  };
}

function mistakeOf(puzzle: PuzzleSnapshot, { explain, tryAgain }: PuzzleActions): Partial<Task> {
  const { moves, foreseen } = puzzle.context;
  const isExplaining = puzzle.matches({ open: { wrong: 'why' } });
  const why = { line: refutationOf(puzzle.context), count: foreseen, close: explain };
  return {
    mistake: { cell: moves.at(-1)!, step: moves.length },
    why: isExplaining ? why : undefined,
    tools(shown) {
      const tool = toolsFor(shown);
      return {
        why: {
          ...tool('why', 'why', explain, puzzle.can({ type: 'WHY' })),
          isPressed: isExplaining,
        },
        tryAgain: { ...tool('try', 'tryAgain', tryAgain), isProminent: true },
      };
    },
  };
}
