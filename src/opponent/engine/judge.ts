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

  /** Whether the move is proven to win, be it a threat or a quiet move. */
  winAfter(cell: number): Work<boolean> {
    return this.#after(cell, this.isLost());
  }

  /**
   * Whether every move of the side to move is proven to lose. The prover knows the answers to a
   * threat. With no threat on the board, each reply is tried, the most urgent first, until one holds.
   */
  *isLost(known: readonly number[] = []): Work<boolean> {
    const { position } = this;
    if (position.answers() || position.obviousEnd() !== undefined)
      return !!(yield* this.#prove(false));
    const budget = LOOKS * this.#look - position.nodes;
    const replies = position.mostUrgent(position.free).filter((cell) => !known.includes(cell));
    return !!(yield* position.within(budget, this.#allLose(replies)));
  }

  /** How a threat that only buys time goes on: its answer, the best try, and that try's loss. */
  *lineAfterThreat(cell: number): Work<number[]> {
    const { position } = this;
    position.play(cell);
    const [answer] = position.answers()!;
    position.play(answer);
    const [attempt] = this.others();
    const loss = yield* this.lossAfter(attempt);
    position.takeBack();
    position.takeBack();
    return loss ? [answer, attempt, ...loss.line] : [answer];
  }

  lossAfter(cell: number, look?: number): Work<Proof | undefined> {
    return this.#after(cell, this.#prove(true, look));
  }

  /** The moves that are worth a try, other than `cell`. Threats come last, as they seldom defend. */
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
    const isLost = !!allLose && (!!position.answers() || (yield* this.isLost(tried)));
    return { cells, isLost, isDone: allLose !== undefined };
  }

  *#allLose(cells: readonly number[]): Work<boolean> {
    for (const cell of cells) if (!(yield* this.lossAfter(cell))) return false;
    return true;
  }

  /** Whether all of `tried` lose. Defences go into `found` at once, as the budget may run out. */
  *#defend(
    tried: number[],
    count: number,
    found: number[],
    threats = THREATS_FOLLOWED,
  ): Work<boolean> {
    let allLose = true;
    for (const cell of tried) {
      // Look a little further than at the move played, so no defence passes by a few nodes.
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
