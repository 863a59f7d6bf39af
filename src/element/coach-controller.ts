import type { ReactiveControllerHost } from 'lit';
import { waitFor } from 'xstate';
import type { Actor } from 'xstate';
import { coachMachine } from '../machine/coach.js';
import type { CoachContext, CoachEvent, CoachSnapshot } from '../machine/coach.js';
import { isOwnTurn, ownSide } from '../machine/context.js';
import type { Hint } from '../opponent/hint.js';
import type { MoveReview } from '../opponent/review.js';
import { ActorController } from './actor-controller.js';
import type { MatchController } from './match-controller.js';

/** Asks the coach's chart about the match's game. The chart starts with the first question. */
export class CoachController {
  readonly #coach: ActorController<typeof coachMachine>;
  readonly #match: MatchController;

  constructor(host: ReactiveControllerHost, match: MatchController) {
    this.#coach = new ActorController(host, coachMachine, { type: 'PAUSE' });
    this.#match = match;
  }

  get snapshot(): CoachSnapshot | undefined {
    return this.#coach.actor?.getSnapshot();
  }

  async hint(): Promise<Hint | null> {
    const { context } = this.#match.refresh();
    if (!isOwnTurn(context)) return null;
    const answer = await this.#ask({
      type: 'HINT',
      game: context.game,
      seed: context.computer.seed ?? null,
    });
    return answer && { cell: answer.advice!.cell, reason: answer.advice!.reason };
  }

  async review(step?: number): Promise<MoveReview[] | null> {
    const { context } = this.#match.refresh();
    if (context.game.turn) return null;
    // A range input's value is text, and a listener's first argument is no number at all.
    const moves = parseInt(`${step}`);
    const request = {
      game: context.game,
      side: ownSide(context),
      step: isNaN(moves) ? undefined : moves,
    };
    const answer = await this.#ask({ type: 'REVIEW', ...request });
    return answer && answer.reviews!.map((move) => ({ ...move, better: [...move.better] }));
  }

  dismiss(): void {
    this.#coach.actor?.send({ type: 'DISMISS' });
  }

  /** The coach's findings, or `null` if it was dismissed first. */
  async #ask(event: Extract<CoachEvent, { game: unknown }>): Promise<CoachContext | null> {
    const coach = this.#coach.actor ?? this.#start();
    coach.send(event);
    await waitFor(coach, (snapshot) => !snapshot.hasTag('busy'));
    this.#match.flush();
    const { context, value } = coach.getSnapshot();
    return context.game === event.game && (value === 'hinting' || value === 'reviewing')
      ? context
      : null;
  }

  #start(): Actor<typeof coachMachine> {
    this.#match.actor.on(
      'game-change',
      ({ detail }) => detail.reason === 'score' || this.dismiss(),
    );
    return this.#coach.start();
  }
}
