import { otherMark } from '../rules/board.js';
import { legalMoves, play } from '../rules/game.js';
import type { Game } from '../rules/game.js';
import { isClassic } from '../rules/variants.js';
import { analysisOf, bestFirst, canAnalyse } from './analyse.js';
import { chooseMove } from './choose-move.js';
import type { ChooseMoveOptions } from './choose-move.js';
import { Judge } from './engine/judge.js';
import { Position } from './engine/position.js';
import { CLOSE_LOOK } from './engine/tuning.js';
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
}

type Checked = [cell: number, finding?: Advice['finding']];

/** The move of `hard`, unless a check of it finds a better one. */
export async function findHint(
  game: Game,
  { seed, signal }: Pick<ChooseMoveOptions, 'seed' | 'signal'> = {},
): Promise<Advice> {
  const choice = await chooseMove(game, { seed, signal, strength: 1 });
  const check = canAnalyse(game) ? checkExactly : checkByProof;
  const [cell, finding] = await runInSlices(check(game, choice), signal);
  return { cell, reason: (isClassic(game) ? classicReason : variantReason)(game, cell), finding };
}

function* checkExactly(game: Game, choice: number): Work<Checked> {
  const moves = bestFirst(yield* analysisOf(game));
  const [best, runnerUp] = moves;
  if (best.outcome === 'win') return [choice, 'forced-win'];
  if (best.outcome === 'tie')
    return [choice, runnerUp?.outcome === 'loss' ? 'only-defence' : undefined];
  let most = 0;
  // Hardly anyone overlooks a win at once, however many other replies there are.
  for (const { cell } of moves.filter(({ plies }) => plies > 2)) {
    const replies = yield* analysisOf(play(game, cell));
    const slips = replies.filter(({ outcome }) => outcome !== 'win').length;
    if (slips > most) [most, choice] = [slips, cell];
  }
  return [choice, 'lost'];
}

function* checkByProof(game: Game, choice: number): Work<Checked> {
  const judge = new Judge(game, CLOSE_LOOK);
  if (judge.position.us.wins.length || (yield* judge.winAfter(choice)))
    return [choice, 'forced-win'];
  const attack = yield* new Judge({ ...game, turn: otherMark(game.turn!) }, CLOSE_LOOK).win();
  if (!attack && !(yield* judge.lossAfter(choice))) return [choice];
  const { cells, isLost, isDone } = yield* judge.defences([choice, ...judge.others(choice)], 2);
  if (!cells.length) return [choice, isLost ? 'lost' : 'no-defence'];
  return [cells[0], attack && isDone && cells.length === 1 ? 'only-defence' : undefined];
}

function classicReason(game: Game, cell: number): Hint['reason'] {
  const position = new Position(game);
  if (position.us.wins.includes(cell)) return 'win';
  if (position.them.wins.includes(cell)) return 'block';
  return position.us.winsAfter(cell).length > 1 ? 'fork' : 'best';
}

/** Neither variant has forks: two lasting marks threaten one line at most, and in misere none. */
function variantReason(game: Game, cell: number): Hint['reason'] {
  const winsIn = (next: Game): boolean =>
    legalMoves(next).includes(cell) && play(next, cell).winner === next.turn;
  if (winsIn(game)) return 'win';
  return legalMoves(game).some((other) => winsIn(play(game, other))) ? 'block' : 'best';
}
