import type { Game } from '../../rules/game.js';
import type { Work } from '../slices.js';
import { Position } from './position.js';
import { Prover } from './prover.js';
import type { Proof } from './prover.js';
import { DEFENCES_TRIED, GLANCE, LOOKS, THREATS_FOLLOWED } from './tuning.js';

export interface Defences {
  /** Moves against which the prover found nothing, in the order of trying. */
  readonly cells: number[];
  /** Whether every move is proven to lose. */
  readonly isLost: boolean;
  /** Whether the budget lasted. */
  readonly isDone: boolean;
}

/** What the prover can tell hints and reviews about the moves of one position. */
export class Judge {
  readonly position: Position;
  /** The nodes for one proof. */
  readonly #look: number;

  constructor(game: Game, look: number) {
    this.position = new Position(game);
    this.#look = look;
  }

  /** A win for the side to move. */
  win(): Work<Proof | undefined> {
    return this.#prove(true);
  }

  winAfter(cell: number): Work<Proof | undefined> {
    return this.#after(cell, this.#prove(false));
  }

  lossAfter(cell: number, look?: number): Work<Proof | undefined> {
    return this.#after(cell, this.#prove(true, look));
  }

  /** The moves that are worth a try, but for this one. Threats come last, as they seldom defend. */
  others(cell?: number): number[] {
    const { position } = this;
    const quiet: number[] = [];
    const threats: number[] = [];
    for (const other of position.answers() ?? position.mostUrgent(DEFENCES_TRIED)) {
      position.play(other);
      if (other !== cell) (position.answers() ? threats : quiet).push(other);
      position.takeBack();
    }
    return [...quiet, ...threats];
  }

  /** Up to `count` of the moves that stop the other side's attack, on what is left of the budget. */
  *defences(tried: number[], count: number): Work<Defences> {
    const { position } = this;
    const cells: number[] = [];
    const budget = LOOKS * this.#look - position.nodes;
    const allLose = yield* position.within(budget, this.#defend(tried, count, cells));
    const areAll = !!position.answers() || position.free <= DEFENCES_TRIED;
    return { cells, isLost: areAll && !!allLose, isDone: allLose !== undefined };
  }

  /** Adds to `found` as it goes, since it may be dropped. Tells whether all of `tried` lose. */
  *#defend(
    tried: number[],
    count: number,
    found: number[],
    threats = THREATS_FOLLOWED,
  ): Work<boolean> {
    let allLose = true;
    for (const cell of tried) {
      // A little longer than the look that broke the move played, so that it is no matter of luck.
      if (yield* this.lossAfter(cell, this.#look + GLANCE)) continue;
      allLose = false;
      if (yield* this.#after(cell, this.#lasts(threats))) found.push(cell);
      if (found.length === count) break;
    }
    return allLose;
  }

  /** If our last move was a threat, it may only buy time: some move has to hold after the answer. */
  *#lasts(threats: number): Work<boolean> {
    const { position } = this;
    const answer = position.answers()?.[0];
    if (answer === undefined) return true;
    const found: number[] = [];
    position.play(answer);
    const isSafe = position.obviousEnd()! >= 0;
    if (threats && !isSafe) yield* this.#defend(this.others(), 1, found, threats - 1);
    position.takeBack();
    return isSafe || found.length > 0;
  }

  #prove(isAttack: boolean, look = this.#look): Work<Proof | undefined> {
    return this.position.within(look, new Prover(this.position).findProof(isAttack));
  }

  /** Does the work with the move on the board. */
  *#after<Answer>(cell: number, work: Work<Answer>): Work<Answer> {
    this.position.play(cell);
    const answer = yield* work;
    this.position.takeBack();
    return answer;
  }
}
