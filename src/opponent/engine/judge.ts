import type { Game } from '../../rules/game.js';
import type { Work } from '../slices.js';
import { Position } from './position.js';
import { Prover } from './prover.js';
import type { Proof } from './prover.js';
import { DEFENCES_TRIED, THREATS_FOLLOWED } from './tuning.js';

export interface Defences {
  /** Moves against which the prover found nothing, the most urgent first. */
  readonly cells: number[];
  /** Whether every move is proven to lose. */
  isLost: boolean;
  /** Whether the budget lasted. */
  isDone: boolean;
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

  /** The win of the side to move, or if it defends, of the other. */
  prove(isAttack: boolean, look = this.#look): Work<Proof | undefined> {
    return this.position.within(look, new Prover(this.position).findProof(isAttack));
  }

  /** Does the work with the move on the board. */
  *after<Answer>(cell: number, work: Work<Answer>): Work<Answer> {
    this.position.play(cell);
    const answer = yield* work;
    this.position.takeBack();
    return answer;
  }

  /** Up to `count` moves that stop the other side's attack. */
  *defences(cells: readonly number[], count: number, budget: number): Work<Defences> {
    const found: Defences = { cells: [], isLost: true, isDone: false };
    yield* this.position.within(budget, this.#defend(cells, count, found));
    found.isLost &&=
      found.isDone && (!!this.position.answers() || this.position.free <= DEFENCES_TRIED);
    return found;
  }

  candidates(): readonly number[] {
    return this.position.answers() ?? this.position.mostUrgent(DEFENCES_TRIED);
  }

  *#defend(cells: readonly number[], count: number, found: Defences): Work<void> {
    for (const cell of cells) {
      if (found.cells.length === count) break;
      if (yield* this.after(cell, this.prove(true, this.#look * 1.5))) continue;
      found.isLost = false;
      if (yield* this.after(cell, this.#lasts(THREATS_FOLLOWED))) found.cells.push(cell);
    }
    found.isDone = true;
  }

  /** A threat only buys time: some move has to hold once it is answered. */
  *#lasts(threats: number): Work<boolean> {
    const answer = this.position.answers()?.[0];
    return (
      answer === undefined || (threats > 0 && (yield* this.after(answer, this.#holds(threats - 1))))
    );
  }

  *#holds(threats: number): Work<boolean> {
    if (this.position.obviousEnd()! >= 0) return true;
    for (const cell of this.candidates()) {
      if (yield* this.after(cell, this.prove(true, this.#look * 1.5))) continue;
      if (yield* this.after(cell, this.#lasts(threats))) return true;
    }
    return false;
  }
}
