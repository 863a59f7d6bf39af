import type { Random } from '../random.js';
import type { Work } from '../slices.js';
import type { Position } from './position.js';
import {
  FAVOURITES,
  LUCK,
  MARGIN,
  PROMISING,
  THREAT_DEFENCE,
  THREAT_DEPTH,
  WIDTH,
} from './tuning.js';

/** With this many free cells or fewer, the search sees every line of play to its end. */
export const EXACT_LIMIT = 12;

// A win scores more the more cells it leaves free, so the winner hurries and the loser delays.
// All scores fit in 31 bits, which browsers pass around without allocating.
const WIN = 5e8;
const PER_FREE_CELL = 1e4;
const BEYOND_ALL = 2 * WIN;
/** The score when every move tried loses, but some were not tried: very bad, yet not proven. */
const HOPELESS = -WIN / 4;

const isDecided = (score: number): boolean => Math.abs(score) > WIN / 2;

export const freeCellsAtEnd = (score: number): number => (Math.abs(score) - WIN) / PER_FREE_CELL;

/** What an earlier visit to a position found out. */
interface Memory {
  depth: number;
  atLeast: number;
  atMost: number;
  bestCell: number;
}

/** The remembered score, if it was searched deeply enough and settles the question. */
function recall(known: Memory, depth: number, alpha: number, beta: number): number | undefined {
  if (known.depth < depth) return undefined;
  if (known.atLeast >= beta || known.atLeast === known.atMost) return known.atLeast;
  return known.atMost <= alpha ? known.atMost : undefined;
}

function withFirst(first: number | undefined, cells: readonly number[]): readonly number[] {
  if (first === undefined || first === cells[0]) return cells;
  return [first, ...cells.filter((cell) => cell !== first)];
}

/**
 * Negamax with alpha-beta pruning, for every board size. A score is always for the side to move.
 * `alpha` is what that side already has elsewhere, and `beta` what the other side would allow.
 */
export class Search {
  /** The best move that `deepen` has found so far. */
  bestCell = 0;
  readonly isExact: boolean;
  readonly #position: Position;
  readonly #memory = new Map<number, Memory>();

  constructor(position: Position) {
    this.#position = position;
    this.isExact = position.free <= EXACT_LIMIT;
  }

  /** The exact score of a move, 0 being a tie. */
  *solve(cell: number): Work<number> {
    const position = this.#position;
    if (position.us.wins.includes(cell)) return this.#scoreOfEnd(1);
    return yield* this.#scoreMove(cell, position.free, -BEYOND_ALL, BEYOND_ALL);
  }

  /** Looks one move further each round, until the end is certain. Tells whether that is a win. */
  *deepen(cells: readonly number[], random: Random): Work<boolean> {
    const { free } = this.#position;
    const luck = new Map(cells.map((cell) => [cell, Math.floor(random() * LUCK)]));
    // Exact scores often tie, and the random bonus decides. So try the highest bonus first.
    if (this.isExact)
      cells = [...cells].sort((first, second) => luck.get(second)! - luck.get(first)!);
    this.bestCell = cells[0];
    for (let depth = this.isExact ? free : 0; depth <= free; depth++) {
      let best = -BEYOND_ALL;
      for (const [rank, cell] of withFirst(this.bestCell, cells).entries()) {
        const bonus = luck.get(cell)!;
        const score = bonus + (yield* this.#scoreMove(cell, depth, best - bonus, BEYOND_ALL, rank));
        if (score > best) [best, this.bestCell] = [score, cell];
      }
      if (isDecided(best)) return best > 0;
    }
    return false;
  }

  /** Late move reduction: a move of a high `rank` in the order gets a shallower search first. */
  *#scoreMove(cell: number, depth: number, alpha: number, beta: number, rank = 0): Work<number> {
    const position = this.#position;
    if (rank >= FAVOURITES && depth >= 2 && !this.isExact) {
      const glance = yield* this.#scoreMove(cell, depth - 2, alpha, alpha + 1);
      if (glance <= alpha) return glance;
    }
    position.play(cell);
    if (position.isTimeToYield) yield;
    const end = position.obviousEnd();
    const score =
      end === undefined ? yield* this.#score(depth, -beta, -alpha) : this.#scoreOfEnd(end);
    position.takeBack();
    // Not `-score`: that can give -0, which makes the JIT fall back to floating point.
    return 0 - score;
  }

  *#score(depth: number, alpha: number, beta: number): Work<number> {
    const position = this.#position;
    const { wins } = position.them;
    // A forced block leaves no choice to look into, so it costs no depth.
    if (wins.length) return yield* this.#scoreMove(wins[0], depth, alpha, beta);
    if (depth < -THREAT_DEPTH) return position.estimate();

    const known = depth > 0 ? this.#memory.get(position.hash) : undefined;
    const recalled = known && recall(known, depth, alpha, beta);
    if (recalled !== undefined) return recalled;

    const answers = position.answers();
    let best = answers || this.isExact ? -BEYOND_ALL : this.#scoreUntried(depth, beta);
    if (best >= beta) return best;

    const cells = withFirst(known?.bestCell, answers ?? this.#candidates(depth));
    let bestCell = cells[0];
    for (let rank = 0; rank < cells.length && best < beta; rank++) {
      const cell = cells[rank];
      if (best > HOPELESS && this.#isIdleThreat(cell)) continue;
      const score = yield* this.#scoreMove(cell, depth - 1, Math.max(alpha, best), beta, rank);
      if (score > best) [best, bestCell] = [score, cell];
    }
    if (depth > 0) this.#remember(depth, alpha, beta, best, bestCell);
    return best;
  }

  /** The stand-pat score: what a side under no threat can expect without trying a move. */
  #scoreUntried(depth: number, beta: number): number {
    const estimate = this.#position.estimate();
    // With no depth left, it may stop here and take the estimate.
    if (depth <= 0) return estimate;
    const safeLead = estimate - depth * MARGIN;
    return safeLead >= beta ? safeLead : HOPELESS;
  }

  /** The moves of a side under no threat. Out of depth, it can only go on with threats. */
  #candidates(depth: number): number[] {
    const position = this.#position;
    if (depth <= 0) return position.threats();
    return position.mostUrgent(this.isExact ? EXACT_LIMIT : WIDTH + depth);
  }

  /** Skips weak threats: they mostly just push a loss beyond the search's horizon. */
  #isIdleThreat(cell: number): boolean {
    const position = this.#position;
    if (this.isExact || position.urgency(cell, THREAT_DEFENCE) >= PROMISING) return false;
    return position.us.pairs.some((pair) => pair.includes(cell));
  }

  /** A score outside `alpha` and `beta` is only a bound. */
  #remember(depth: number, alpha: number, beta: number, score: number, bestCell: number): void {
    const atLeast = score > alpha ? score : -BEYOND_ALL;
    const atMost = score < beta ? score : BEYOND_ALL;
    this.#memory.set(this.#position.hash, { depth, atLeast, atMost, bestCell });
  }

  /** `moves` is as from `Position.obviousEnd`. */
  #scoreOfEnd(moves: number): number {
    return Math.sign(moves) * (WIN + (this.#position.free - Math.abs(moves)) * PER_FREE_CELL);
  }
}
