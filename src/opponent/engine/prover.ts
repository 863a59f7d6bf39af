import type { Work } from '../slices.js';
import type { Position } from './position.js';

// Which threats the prover tries first. Chosen for the fewest nodes on 331 wins from self-play
// games, of which it proves 324 within 10,000 nodes.

/** How many threats are tried from a position. */
const PROOF_WIDTH = 12;
/** Two spans that lack three marks: the least that can make an open three. */
const THREAT_WORTH = 192;
/** A threat's effort is guessed as the square of this over its cell's worth. */
const EFFORT_SCALE = 2000;
/** How many times easier it is if it builds on the threat before, or has won in another line. */
const FOLLOW_UP = 2;
const WON_BEFORE = 4;
/** The share of that guess that stays when the threat has been looked into. */
const TOLL = 0.15;
/** How many times harder than the runner-up a line may look before it is put aside. */
const PATIENCE = 1.2;

interface Step {
  readonly cell: number;
  /** A guess at the work that its proof still takes: 0 once proven, infinite once disproven. */
  effort: number;
  /** A fixed cost that is added to `effort`, so that a line of unlikely threats is given up. */
  readonly toll: number;
  /** Once proven: the most moves that the win takes, this one included. Until then 0. */
  plies: number;
}

export interface Proof {
  /** Moves in turn, up to the win. The defender blocks where that is most urgent. */
  readonly line: number[];
  /** The most moves that the win takes, against any defence. */
  readonly plies: number;
}

/** The step to work on, the effort of its position, and how high the step's own may rise. */
type Plan = [next: Step, effort: number, patience: number];

/** One threat has to win: work on the easiest, until it is clearly harder than the runner-up. */
function planAttack(steps: Step[], limit: number): Plan {
  const next = steps.reduce((easiest, step) => (step.effort < easiest.effort ? step : easiest));
  for (const step of steps) {
    if (step !== next) limit = Math.min(limit, Math.ceil(step.effort * PATIENCE));
  }
  return [next, next.effort, limit];
}

/** Every answer has to lose: work on them one by one. */
function planDefence(steps: Step[], limit: number): Plan {
  const next = steps.find((step) => step.effort) ?? steps[0];
  const effort = steps.reduce((sum, step) => sum + step.effort, 0);
  return [next, effort, limit - effort + next.effort];
}

/**
 * Looks for a win by threats alone, which in five in a row are fours and open threes. It tries every
 * answer to each, so what it finds is certain. Like a proof-number search, it works on the line that
 * looks easiest to prove, and so sees much further than one that gives all lines the same depth.
 */
export class Prover {
  readonly #position: Position;
  /** By hash: the moves from a position. */
  readonly #steps = new Map<number, Step[]>();
  /** Threats that won in some line, and so are likely to in the next. */
  readonly #winners = new Set<number>();

  constructor(position: Position) {
    this.#position = position;
  }

  /** Proves a win for the side to move if `isAttack`, else for the other. Call it once per prover. */
  *findProof(isAttack: boolean): Work<Proof | undefined> {
    if (yield* this.#prove(isAttack, Infinity)) return undefined;
    return { line: this.#line(), plies: this.#plies() };
  }

  #line(): number[] {
    const position = this.#position;
    const { us } = position;
    const cell = position.forcedMoves()[0] ?? us.findFork() ?? this.#provenSteps()[0].cell;
    if (us.wins.length) return [cell];
    position.play(cell);
    const rest = this.#line();
    position.takeBack();
    return [cell, ...rest];
  }

  #plies(): number {
    const end = this.#position.obviousEnd();
    return end ? Math.abs(end) : Math.max(...this.#provenSteps().map((step) => step.plies));
  }

  #provenSteps(): Step[] {
    return this.#steps.get(this.#position.hash)!.filter((step) => step.plies);
  }

  /** Works until the attacker's win is proven or its effort reaches `limit`. Gives that effort. */
  *#prove(isAttack: boolean, limit: number): Work<number> {
    const position = this.#position;
    if (position.isTimeToYield) yield;
    const end = position.obviousEnd();
    if (end !== undefined) return (isAttack ? end > 0 : end < 0) ? 0 : Infinity;
    const steps = this.#steps.get(position.hash) ?? (isAttack ? this.#attacks() : this.#defences());
    if (!steps?.length) return Infinity;
    this.#steps.set(position.hash, steps);
    for (;;) {
      const [next, effort, patience] = (isAttack ? planAttack : planDefence)(steps, limit);
      if (!effort || effort >= limit) return effort;
      position.play(next.cell);
      const left = yield* this.#prove(!isAttack, patience - next.toll);
      if (!left) next.plies = this.#plies() + 1;
      position.takeBack();
      next.effort = left && left + next.toll;
      if (!left && next.toll) this.#winners.add(next.cell);
    }
  }

  #attacks(): Step[] {
    const position = this.#position;
    const { worth, before } = position.us;
    const cells = position.answers() ?? position.mostUrgent(PROOF_WIDTH, 0, THREAT_WORTH);
    if (cells.length === 1) return cells.map(forcedStep);
    return cells.map((cell) => {
      let effort = (EFFORT_SCALE / (worth[cell] + 1)) ** 2;
      const followsUp = worth[cell] > (before?.before?.worth[cell] ?? 0);
      if (followsUp) effort /= FOLLOW_UP;
      if (this.#winners.has(cell)) effort /= WON_BEFORE;
      return { cell, effort: Math.ceil(effort), toll: Math.ceil(effort * TOLL), plies: 0 };
    });
  }

  /** None if the attacker's last move was no threat. */
  #defences(): Step[] | undefined {
    return this.#position.answers()?.map(forcedStep);
  }
}

const forcedStep = (cell: number): Step => ({ cell, effort: 1, toll: 0, plies: 0 });
