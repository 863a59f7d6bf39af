import { solutionMoves } from '../records/solution.js';
import { otherMark } from '../rules/board.js';
import { legalMoves, play } from '../rules/game.js';
import type { Game } from '../rules/game.js';
import { analysisOf, bestFirst } from './analyse.js';
import { canAnalyse } from './exact-limit.js';
import { chooseMove } from './choose-move.js';
import type { ChooseMoveOptions } from './choose-move.js';
import type { Assessment } from './engine/assess.js';
import { Judge } from './engine/judge.js';
import { Position } from './engine/position.js';
import type { Goal } from './goals.js';
import { CLOSE_LOOK, CLOSE_VISITS, DEFENCES_KEPT, SHORT_LOOK } from './engine/tuning.js';
import { runInSlices } from './slices.js';
import type { Work } from './slices.js';

export interface Hint {
  readonly cell: number;
  readonly reason: 'win' | 'block' | 'fork' | 'best';
}

export interface Advice extends Hint {
  /**
   * - `forced-win`: the move is proven to win, at once or later.
   * - `only-defence`: of the moves that were tried, no other stops the other side's attack.
   * - `no-defence`: none of them does, which is no proof.
   * - `lost`: every move is proven to lose, and this one has the best chance of a mistake.
   */
  readonly finding?: 'forced-win' | 'only-defence' | 'no-defence' | 'lost';
  /** Whether it is one of several moves that stop an attack. */
  readonly isDefence?: boolean;
}

export interface HintOptions extends Pick<ChooseMoveOptions, 'seed' | 'signal'> {
  /** A puzzle that says there is a win makes a longer search for it worthwhile. */
  goal?: Goal | null;
  /** A puzzle's own moves, which may be deeper than any search. */
  solution?: string;
  /** The move that a review has advised here. The hint is the same, unless it is proven to lose. */
  advised?: number;
}

type Checked = Omit<Advice, 'reason'>;

/** The engine's move, unless a check of it finds a better one. */
export async function findHint(game: Game, options: HintOptions = {}): Promise<Advice> {
  const checked = await (canAnalyse(game) ? exactHint : largeHint)(game, options);
  const reason = (game.variant === 'classic' ? classicReason : variantReason)(game, checked.cell);
  return { reason, finding: undefined, ...checked };
}

async function exactHint(game: Game, { seed, signal, advised }: HintOptions): Promise<Checked> {
  const choice = advised ?? (await chooseMove(game, { seed, signal, strength: 1 }));
  return runInSlices(checkExactly(game, choice), signal);
}

async function largeHint(game: Game, options: HintOptions): Promise<Checked> {
  const { signal, goal, solution, advised } = options;
  const [cell] = solutionMoves(game, solution);
  if (cell !== undefined)
    return goal === 'win' ? { cell, finding: 'forced-win' } : { cell, isDefence: true };
  const { assess } = await import('./engine/assess.js');
  const choices = choicesOf(await runInSlices(assess(game, CLOSE_VISITS), signal));
  if (advised !== undefined) choices.unshift(advised);
  return runInSlices(checkByProof(game, choices, goal), signal);
}

function* checkExactly(game: Game, choice: number): Work<Checked> {
  const moves = bestFirst(yield* analysisOf(game));
  const [best, runnerUp] = moves;
  if (best.outcome === 'win') return { cell: choice, finding: 'forced-win' };
  if (best.outcome === 'tie')
    return { cell: choice, finding: runnerUp?.outcome === 'loss' ? 'only-defence' : undefined };
  let most = 0;
  // Pick the move with the most replies that throw the win away. Skip any that loses at once.
  for (const { cell } of moves.filter(({ plies }) => plies > 2)) {
    const replies = yield* analysisOf(play(game, cell));
    const slips = replies.filter(({ outcome }) => outcome !== 'win').length;
    if (slips > most) [most, choice] = [slips, cell];
  }
  return { cell: choice, finding: 'lost' };
}

/** The engine's first choice, and those to fall back on if that is proven to lose. */
export const choicesOf = ({ moves }: Assessment): number[] =>
  moves.slice(0, DEFENCES_KEPT).map(({ cell }) => cell);

/** No chance has a part in it, so a review that asks gets the same move as a hint. */
export function* checkByProof(game: Game, choices: number[], goal?: Goal | null): Work<Checked> {
  const [choice] = choices;
  const judge = new Judge(game, CLOSE_LOOK);
  const { us } = judge.position;
  if (us.wins.length || (yield* new Judge(game, CLOSE_LOOK).winAfter(choice)))
    return { cell: choice, finding: 'forced-win' };
  const win = goal === 'win' ? yield* findSolution(game) : undefined;
  if (win !== undefined) return { cell: win, finding: 'forced-win' };

  const attack = yield* new Judge({ ...game, turn: otherMark(game.turn!) }, CLOSE_LOOK).win();
  if (!attack && !(yield* judge.lossAfter(choice))) return { cell: choice };
  const { cells, isLost, isDone } = yield* judge.defences(
    [...new Set([...choices, ...judge.others()])],
    2,
  );
  const [cell] = cells;
  if (!cells.length) return { cell: choice, finding: isLost ? 'lost' : 'no-defence' };
  if (attack && isDone && cells.length === 1) return { cell, finding: 'only-defence' };
  // A threat to win interrupts an attack, but need not stop it.
  return { cell, isDefence: !!attack && !us.winsAfter(cell).length };
}

/** A win by threats, or else by one of the most promising quiet moves. */
function* findSolution(game: Game): Work<number | undefined> {
  const judge = new Judge(game, CLOSE_LOOK);
  const proof = yield* judge.win();
  if (proof) return proof.line[0];
  for (const cell of judge.others()) {
    if (yield* new Judge(game, SHORT_LOOK).winAfter(cell)) return cell;
  }
  return undefined;
}

function classicReason(game: Game, cell: number): Hint['reason'] {
  const position = new Position(game);
  if (position.us.wins.includes(cell)) return 'win';
  if (position.them.wins.includes(cell)) return 'block';
  return position.us.winsAfter(cell).length > 1 ? 'fork' : 'best';
}

/** Never `fork`: neither `vanishing` nor misere lets a side make two threats at once. */
function variantReason(game: Game, cell: number): Hint['reason'] {
  const winsIn = (next: Game): boolean =>
    legalMoves(next).includes(cell) && play(next, cell).winner === next.turn;
  if (winsIn(game)) return 'win';
  return legalMoves(game).some((other) => winsIn(play(game, other))) ? 'block' : 'best';
}
