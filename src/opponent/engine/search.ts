import type { Position } from './position.js';
import type { Random } from '../random.js';
import type { Work } from '../slices.js';

/** With this many free cells or fewer, the search sees every line of play to its end. */
export const EXACT_LIMIT = 12;

/** The budget is in positions, not time, so a seed gives the same move on any machine. */
const NODE_BUDGET = 45_000;
const NODES_PER_YIELD = 64;

/** How many of the most urgent moves are tried: at the root, and further down. */
const ROOT_WIDTH = 16;
const WIDTH = 10;
/** Moves after this many get a shallower look first. */
const FAVOURITES = 3;
/** How far past its depth the search follows a run of threats. */
const THREAT_DEPTH = 4;
/** Past its depth, the search only tries threats on cells that are worth this much. */
const PROMISING = 460;

// A win scores more the more cells it leaves free, so the winner hurries and the loser delays.
const WIN = 1e12;
const PER_FREE_CELL = 1e4;
/** The most that chance adds to a move's score: enough to vary play, never to change a result. */
const LUCK = 2000;

const isDecided = (score: number): boolean => Math.abs(score) > WIN / 2;

export const freeCellsAtEnd = (score: number): number => (Math.abs(score) - WIN) / PER_FREE_CELL;

/** What an earlier visit to a position found out. */
interface Memory {
  depth: number;
  atLeast: number;
  atMost: number;
  bestCell?: number;
}

/**
 * Negamax with alpha-beta pruning, for every board size. A score is always for the side to move.
 * `alpha` is what that side already has elsewhere, and `beta` what the other side would allow.
 */
export class Search {
  readonly #position: Position;
  readonly #memory = new Map<number, Memory>();
  readonly #isExact: boolean;
  #nodes = 0;
  #bestCell = 0;

  constructor(position: Position) {
    this.#position = position;
    this.#isExact = position.free <= EXACT_LIMIT;
  }

  /** The best move found within the budget. */
  *bestMove(random: Random): Work<number> {
    const steps = this.#deepen(random);
    while (!steps.next().done && (this.#isExact || this.#nodes < NODE_BUDGET)) yield;
    return this.#bestCell;
  }

  /** The exact score of a move, 0 being a tie. */
  *solve(cell: number): Work<number> {
    const position = this.#position;
    if (position.wins(position.us).includes(cell)) return this.#winIn(1);
    return yield* this.#scoreMove(cell, position.free, -Infinity, Infinity);
  }

  /** Looks one move further each round, starting with the best move of the round before. */
  *#deepen(random: Random): Work<void> {
    const position = this.#position;
    const cells = position.answersToFork(0) ?? position.mostUrgent(ROOT_WIDTH);
    const luck = new Map(cells.map((cell) => [cell, Math.floor(random() * LUCK)]));
    if (this.#isExact) cells.sort((first, second) => luck.get(second)! - luck.get(first)!);
    this.#bestCell = cells[0];
    for (let depth = this.#isExact ? position.free : 1; depth <= position.free; depth++) {
      let best = -Infinity;
      for (const cell of new Set([this.#bestCell, ...cells])) {
        const bonus = luck.get(cell)!;
        const score = bonus + (yield* this.#scoreMove(cell, depth - 1, best - bonus, Infinity));
        if (score > best) [best, this.#bestCell] = [score, cell];
      }
      if (isDecided(best)) return;
    }
  }

  *#scoreMove(cell: number, depth: number, alpha: number, beta: number): Work<number> {
    if (++this.#nodes % NODES_PER_YIELD === 0) yield;
    this.#position.play(cell);
    const score = this.#obviousScore() ?? (yield* this.#score(depth, -beta, -alpha));
    this.#position.takeBack(cell);
    return -score;
  }

  /** The score of a position whose end can be seen without trying any move. */
  #obviousScore(): number | undefined {
    const position = this.#position;
    if (position.us.spansLacking[1]) return this.#winIn(1);
    const blocks = position.wins(position.them).length;
    if (blocks > 1) return -this.#winIn(2);
    if (!blocks && position.findFork(position.us) !== undefined) return this.#winIn(3);
    // Any win that is left takes three moves or more.
    return position.free < 3 ? 0 : undefined;
  }

  *#score(depth: number, alpha: number, beta: number): Work<number> {
    const position = this.#position;
    // A forced block leaves no choice to look into, so it costs no depth.
    const [block] = position.wins(position.them);
    if (block !== undefined) return yield* this.#scoreMove(block, depth, alpha, beta);
    if (depth < -THREAT_DEPTH) return position.estimate();

    const known = this.#memory.get(position.hash);
    if (known && known.depth >= depth) {
      if (known.atLeast >= beta || known.atLeast === known.atMost) return known.atLeast;
      if (known.atMost <= alpha) return known.atMost;
    }

    const leastWorth = depth > 0 ? 0 : PROMISING;
    const answers = position.answersToFork(leastWorth);
    // Out of depth and in no danger, a side may settle for what it has, or go on with threats.
    const maySettle = depth <= 0 && !answers;
    let best = maySettle ? position.estimate() : -Infinity;
    if (best >= beta) return best;
    const cells =
      answers ??
      (maySettle
        ? position.threats(leastWorth)
        : position.mostUrgent(this.#isExact ? EXACT_LIMIT : WIDTH));

    let bestCell = known?.bestCell;
    let tried = 0;
    for (const cell of bestCell === undefined ? cells : new Set([bestCell, ...cells])) {
      const floor = Math.max(alpha, best);
      const isLongShot = tried++ >= FAVOURITES && depth >= 3 && !answers && !this.#isExact;
      let score = isLongShot ? yield* this.#scoreMove(cell, depth - 3, floor, floor + 1) : Infinity;
      if (score > floor) score = yield* this.#scoreMove(cell, depth - 1, floor, beta);
      if (score > best) [best, bestCell] = [score, cell];
      if (best >= beta) break;
    }
    if (depth > 0) {
      const atLeast = best > alpha ? best : -Infinity;
      const atMost = best < beta ? best : Infinity;
      this.#memory.set(position.hash, { depth, atLeast, atMost, bestCell });
    }
    return best;
  }

  #winIn(moves: number): number {
    return WIN + (this.#position.free - moves) * PER_FREE_CELL;
  }
}
