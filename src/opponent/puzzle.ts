// Whether a move reaches a puzzle's goal. No verdict claims more than a proof or the author does.
import { writeCell } from '../records/coordinates.js';
import { playLine } from '../records/record.js';
import { solutionMoves } from '../records/solution.js';
import { otherMark } from '../rules/board.js';
import { play } from '../rules/game.js';
import type { Game } from '../rules/game.js';
import { analysisOf, bestFirst, bestLine } from './analyse.js';
import { canAnalyse } from './exact-limit.js';
import type { MoveAnalysis } from './analyse.js';
import { Judge } from './engine/judge.js';
import { CLOSE_LOOK, GLANCE } from './engine/tuning.js';
import type { Goal } from './goals.js';
import { runInSlices } from './slices.js';
import type { Work } from './slices.js';

export interface Judgement {
  /**
   * - `right`: it is proven to reach the goal, or is in the solution. For a `hold` that has no
   *   solution and is too large to solve, it only means that no attack was found.
   * - `loses`, `ties`: the move is proven to, with best play.
   * - `delays`: it is a threat, and no defence was found once that is answered.
   * - `strays`: it is not in the solution, and nothing is proven of it. See `likelyLine`.
   * - `unproven`: no win was found, and neither was a move to blame.
   */
  readonly verdict: 'right' | 'loses' | 'ties' | 'delays' | 'strays' | 'unproven';
  /** For a wrong move: the moves that would follow it. */
  readonly line: readonly number[];
}

/** A tie in `vanishing` takes sixty moves, and a few show how it goes. */
const TIE_MOVES_SHOWN = 8;

/** How many moves the engine plays after one that strays, and how hard it looks for each. */
const LIKELY_MOVES = 6;
const LIKELY_VISITS = 300;

const RIGHT: Judgement = { verdict: 'right', line: [] };
const UNPROVEN: Judgement = { verdict: 'unproven', line: [] };

const reaches = (goal: Goal, { outcome }: MoveAnalysis): boolean =>
  outcome === 'win' || (goal === 'hold' && outcome === 'tie');

/** Whether the side to move is proven to have no way to the goal. */
export function* isImpossible(game: Game, goal: Goal): Work<boolean> {
  if (!game.turn) return true;
  if (canAnalyse(game)) return !(yield* analysisOf(game)).some((move) => reaches(goal, move));
  return yield* new Judge(game, CLOSE_LOOK).isLost();
}

/** What the author of a possible puzzle should be told, if anything. */
export function* findFlaw(start: Game, goal: Goal, solution: string): Work<string | undefined> {
  if (solution) return yield* findWrongMove(start, goal, solution);
  if (goal === 'win' || canAnalyse(start)) return undefined;
  const attack = yield* new Judge({ ...start, turn: otherMark(start.turn!) }, CLOSE_LOOK).win();
  return attack ? undefined : 'goal="hold" needs a solution here: no attack was found to stop.';
}

function* findWrongMove(start: Game, goal: Goal, solution: string): Work<string | undefined> {
  for (const line of solution.split('|')) {
    let game = start;
    for (const cell of playLine(start, line).moves.slice(start.moves.length)) {
      if (game.turn === start.turn && (yield* judgeMove(game, cell, goal, solution)) !== RIGHT) {
        const move = `${writeCell(cell, game.size)}, move ${game.moves.length + 1} of "${line}"`;
        return `solution is wrong. After ${move}, ${game.turn} cannot ${goal} against best play.`;
      }
      game = play(game, cell);
    }
  }
  return undefined;
}

/** A proof outweighs the solution, and the solution outweighs a guess. */
export function* judgeMove(game: Game, cell: number, goal: Goal, solution = ''): Work<Judgement> {
  if (play(game, cell).winner === game.turn) return RIGHT;
  if (canAnalyse(game)) return yield* judgeExactly(game, cell, goal);
  return yield* judgeByProof(game, cell, goal, solutionMoves(game, solution));
}

function* judgeExactly(game: Game, cell: number, goal: Goal): Work<Judgement> {
  const moves = bestFirst(yield* analysisOf(game));
  const move = moves.find((other) => other.cell === cell)!;
  if (reaches(goal, move)) return RIGHT;
  // An earlier, unproven move has given the goal away, so no other move here would do.
  if (!reaches(goal, moves[0])) return UNPROVEN;
  const line = yield* bestLine(play(game, cell));
  return move.outcome === 'loss'
    ? { verdict: 'loses', line }
    : { verdict: 'ties', line: line.slice(0, TIE_MOVES_SHOWN) };
}

function* judgeByProof(game: Game, cell: number, goal: Goal, given: number[]): Work<Judgement> {
  const judge = new Judge(game, CLOSE_LOOK);
  const isGiven = given.includes(cell);
  if (!isGiven && (goal === 'win' || given.length) && (yield* judge.winAfter(cell))) return RIGHT;
  const loss = yield* judge.lossAfter(cell, CLOSE_LOOK + GLANCE);
  if (loss) {
    const wasLost = yield* isImpossible(game, 'hold');
    return wasLost ? UNPROVEN : { verdict: 'loses', line: loss.line };
  }
  if (isGiven) return RIGHT;
  if (given.length) return { verdict: 'strays', line: [] };
  if (goal === 'win') return UNPROVEN;
  const { cells, isDone } = yield* judge.defences([cell], 1);
  if (cells.length) return RIGHT;
  return isDone ? { verdict: 'delays', line: yield* judge.lineAfterThreat(cell) } : UNPROVEN;
}

/** How the engine would go on, for both sides. It is a download of its own. */
export async function likelyLine(start: Game, signal: AbortSignal): Promise<number[]> {
  const { assess } = await import('./engine/assess.js');
  const line: number[] = [];
  for (let game = start; game.turn && line.length < LIKELY_MOVES; game = play(game, line.at(-1)!)) {
    const { moves } = await runInSlices(assess(game, LIKELY_VISITS), signal);
    line.push(moves[0].cell);
  }
  return line;
}
