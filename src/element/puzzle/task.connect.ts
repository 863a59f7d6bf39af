// What the rest of the element knows of a puzzle. The chart behind it is a download of its own.
import { canAnalyse } from '../../opponent/exact-limit.js';
import { rewind } from '../../rules/game.js';
import type { Game } from '../../rules/game.js';
import type { Settings } from '../../settings/table.js';
import type { Line } from '../coach/why.js';
import type { MessageKey } from '../language/wording.js';
import type { Shown } from '../shown.connect.js';
import type { ToolbarData } from '../toolbar/toolbar.view.js';

/** What the status says, and how it looks. */
export type Standing = [key: MessageKey, look: string];

export interface Task {
  /** What the person is asked to do. */
  readonly key: MessageKey;
  /** There is none when the status should tell of the game: a failure, or the result of playing on. */
  readonly standing?: Standing;
  readonly isJudging?: boolean;
  readonly isSolved?: boolean;
  /** Whether the win that was asked for is no longer proven. */
  readonly isWinGone?: boolean;
  /** The move that is wrong, if one is. `step` is its number in the game. */
  readonly mistake?: { cell: number; step: number };
  /** Why's line, and how many of its moves are on show. */
  readonly why?: { line: Line; count: number; close(): void };
  tools?(shown: Shown): ToolbarData['puzzle'];
}

/** The task before any move. Where a defence cannot be proven, less is asked. */
export function newTask({ goal, solution }: Settings, game: Game): Task {
  const canHold = solution || canAnalyse(rewind(game, 0));
  const key = goal === 'win' ? 'winTask' : canHold ? 'holdTask' : 'stopTask';
  return { key, standing: [key, 'turn'] };
}
