import { EXACT_LIMIT } from '../exact-limit.js';
import type { Random } from '../random.js';
import type { Work } from '../slices.js';
import type { Position } from './position.js';

/** More than any score. */
const BEYOND_ALL = EXACT_LIMIT + 1;

/** A win scores one more than the cells that it leaves free, so winners hurry and losers delay. */
export const freeCellsAtEnd = (score: number): number => Math.abs(score) - 1;

/** What earlier visits to a position have found its score to be. */
interface Bounds {
  atLeast: number;
  atMost: number;
}

/**
 * Solves a position by negamax with alpha-beta pruning. A score is for the side to move, and 0 is a
 * tie. `alpha` is what that side already has elsewhere, and `beta` what the other would allow.
 */
export class Endgame {
  readonly #position: Position;
  /** By hash. */
  readonly #bounds = new Map<number, Bounds>();

  constructor(position: Position) {
    this.#position = position;
  }

  /** Any of the best moves, where no line can be completed at once. */
  *bestMove(random: Random): Work<number> {
    const draws = this.#candidates().map((cell) => ({ cell, luck: random() }));
    let [best, bestCell] = [-BEYOND_ALL, 0];
    for (const { cell } of draws.sort((first, second) => second.luck - first.luck)) {
      const score = yield* this.scoreMove(cell, best);
      if (score > best) [best, bestCell] = [score, cell];
    }
    return bestCell;
  }

  /** Exact between `alpha` and `beta`, and only a bound outside them. */
  *scoreMove(cell: number, alpha = -BEYOND_ALL, beta = BEYOND_ALL): Work<number> {
    const position = this.#position;
    if (position.us.wins.includes(cell)) return position.free;
    position.play(cell);
    if (position.isTimeToYield) yield;
    const end = position.obviousEnd();
    const score =
      end === undefined
        ? yield* this.#score(0 - beta, 0 - alpha)
        : Math.sign(end) * (position.free - Math.abs(end) + 1);
    position.takeBack();
    // Not `-score`: that can give -0, which makes the JIT fall back to floating point.
    return 0 - score;
  }

  *#score(alpha: number, beta: number): Work<number> {
    const { hash } = this.#position;
    const bounds = this.#bounds.get(hash) ?? { atLeast: -BEYOND_ALL, atMost: BEYOND_ALL };
    if (bounds.atLeast >= beta || bounds.atLeast === bounds.atMost) return bounds.atLeast;
    if (bounds.atMost <= alpha) return bounds.atMost;
    let best = -BEYOND_ALL;
    for (const cell of this.#candidates()) {
      best = Math.max(best, yield* this.scoreMove(cell, Math.max(alpha, best), beta));
      if (best >= beta) break;
    }
    if (best > alpha) bounds.atLeast = best;
    if (best < beta) bounds.atMost = best;
    this.#bounds.set(hash, bounds);
    return best;
  }

  #candidates(): readonly number[] {
    return this.#position.answers() ?? this.#position.mostUrgent(EXACT_LIMIT);
  }
}
