// Whether a move reaches a puzzle's goal. No verdict claims more than is proven.
import { play } from '../rules/game.js';
import type { Game } from '../rules/game.js';
import { analysisOf, bestFirst, bestLine, canAnalyse } from './analyse.js';
import type { MoveAnalysis } from './analyse.js';
import { Judge } from './engine/judge.js';
import { CLOSE_LOOK, GLANCE } from './engine/tuning.js';
import type { Work } from './slices.js';

export const GOALS = ['win', 'hold'] as const;

export type Goal = (typeof GOALS)[number];

export interface Judgement {
  /**
   * - `right`: the win is still forced; or, for `hold`, no loss was found.
   * - `loses`, `ties`: the move is proven to, with best play.
   * - `delays`: it is a threat, and no defence was found once that is answered.
   * - `unproven`: no win was found, and neither was a move to blame.
   */
  readonly verdict: 'right' | 'loses' | 'ties' | 'delays' | 'unproven';
  /** For a wrong move: the moves that would follow it. */
  readonly line: readonly number[];
}

/** A tie in `vanishing` takes sixty moves, and a few show how it goes. */
const TIE_MOVES_SHOWN = 8;

const reaches = (goal: Goal, { outcome }: MoveAnalysis): boolean =>
  outcome === 'win' || (goal === 'hold' && outcome === 'tie');

/** Whether the side to move is proven to have no way to the goal. */
export function* isImpossible(game: Game, goal: Goal): Work<boolean> {
  if (!game.turn) return true;
  if (canAnalyse(game)) return !(yield* analysisOf(game)).some((move) => reaches(goal, move));
  return yield* new Judge(game, CLOSE_LOOK).isLost();
}

export function* judgeMove(game: Game, cell: number, goal: Goal): Work<Judgement> {
  if (play(game, cell).winner === game.turn) return { verdict: 'right', line: [] };
  return yield* (canAnalyse(game) ? judgeExactly : judgeByProof)(game, cell, goal);
}

function* judgeExactly(game: Game, cell: number, goal: Goal): Work<Judgement> {
  const moves = bestFirst(yield* analysisOf(game));
  const move = moves.find((other) => other.cell === cell)!;
  if (reaches(goal, move)) return { verdict: 'right', line: [] };
  // An earlier, unproven move has given the goal away, so no other move here would do.
  if (!reaches(goal, moves[0])) return { verdict: 'unproven', line: [] };
  const line = yield* bestLine(play(game, cell));
  return move.outcome === 'loss'
    ? { verdict: 'loses', line }
    : { verdict: 'ties', line: line.slice(0, TIE_MOVES_SHOWN) };
}

function* judgeByProof(game: Game, cell: number, goal: Goal): Work<Judgement> {
  const judge = new Judge(game, CLOSE_LOOK);
  if (goal === 'win' && (yield* judge.winAfter(cell))) return { verdict: 'right', line: [] };
  const loss = yield* judge.lossAfter(cell, CLOSE_LOOK + GLANCE);
  if (loss) {
    const wasLost = yield* isImpossible(game, 'hold');
    return wasLost ? { verdict: 'unproven', line: [] } : { verdict: 'loses', line: loss.line };
  }
  if (goal === 'win') return { verdict: 'unproven', line: [] };
  const { cells, isDone } = yield* judge.defences([cell], 1);
  if (cells.length) return { verdict: 'right', line: [] };
  return isDone
    ? { verdict: 'delays', line: yield* judge.lineAfterThreat(cell) }
    : { verdict: 'unproven', line: [] };
}
