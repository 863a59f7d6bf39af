import type { PuzzleSnapshot } from './puzzle.machine.js';
import type { Goal, Judgement } from '../../opponent/puzzle.js';
import type { Game } from '../../rules/game.js';
import type { MessageKey } from '../language/wording.js';

type Stage = Goal | Judgement['verdict'] | 'judging' | 'solved';

/** Where a puzzle stands. */
export interface Task {
  /** Its goal until the first move, and then how the last move was. */
  readonly stage: Stage;
  /** The move that is wrong, if one is. `step` is its number in the game. */
  readonly mistake?: { cell: number; step: number };
}

/** For each stage: what the status says, and how it looks. */
export const STAGES: Record<Stage, [key: MessageKey, look: string]> = {
  win: ['winTask', 'turn'],
  hold: ['holdTask', 'turn'],
  judging: ['judging', 'notice'],
  right: ['rightMove', 'turn'],
  unproven: ['noWinFound', 'notice'],
  loses: ['wrongLoses', 'wrong'],
  ties: ['wrongTies', 'wrong'],
  delays: ['wrongDelays', 'wrong'],
  solved: ['solved', 'result win'],
};

/** `undefined` while the game is an ordinary one: with no goal, or in play after a `hold`. */
export function taskOf(puzzle: PuzzleSnapshot, game: Game): Task | undefined {
  const { goal, moves, judgement } = puzzle.context;
  if (puzzle.matches('off')) return undefined;
  if (puzzle.matches('solved'))
    return game.moves.length <= moves.length + 1 ? { stage: 'solved' } : undefined;
  if (!moves.length) return { stage: goal };
  if (puzzle.hasTag('busy')) return { stage: 'judging' };
  const isWrong = puzzle.matches({ open: 'wrong' });
  const mistake = isWrong ? { cell: moves.at(-1)!, step: moves.length } : undefined;
  return { stage: judgement!.verdict, mistake };
}
