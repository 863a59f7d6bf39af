import type { ReactiveControllerHost } from 'lit';
import { waitFor } from 'xstate';
import type { Actor, ActorRefFrom } from 'xstate';
import { practiceConditions, stepOf } from './coach.context.js';
import type { CoachContext } from './coach.context.js';
import { coachMachine } from './coach.machine.js';
import type { CoachEvent, CoachSnapshot } from './coach.machine.js';
import { isOwnTurn, ownSide } from '../../machine/context.js';
import type { gameMachine } from '../../machine/machine.js';
import type { Hint } from '../../opponent/hint.js';
import { toReview } from '../../opponent/review.js';
import type { MoveReview } from '../../opponent/review.js';
import { ActorController } from '../actor-controller.js';
import type { MatchController } from '../match.controller.js';

export interface ReviewChangeDetail {
  /** How many moves are on show; `null` once the review has closed. */
  readonly step: number | null;
}

const hintOf = ({ advice }: CoachContext): Hint | null =>
  advice ? { cell: advice.cell, reason: advice.reason } : null;

/** Asks the coach's chart about the match's game. The chart is started on first use. */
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

  get practice(): ActorRefFrom<typeof gameMachine> | undefined {
    return this.snapshot?.children.practice;
  }

  async hint(context = this.#match.refresh().context): Promise<Hint | null> {
    if (!isOwnTurn(context)) return null;
    const { game, computer } = context;
    const { goal } = this.#match.visit.settings;
    const answer = await this.#ask({ type: 'HINT', game, goal, seed: computer.seed ?? null });
    return answer.hasTag('hinting') && answer.context.hint.game === game
      ? hintOf(answer.context)
      : null;
  }

  async review(step?: number): Promise<MoveReview[] | null> {
    const { context } = this.#match.refresh();
    const { game } = context;
    if (game.turn) return null;
    // Pages pass a slider's text here, or use `review` as a listener and so pass an event.
    const moves = parseInt(`${step}`);
    const request = { game, side: ownSide(context), step: isNaN(moves) ? undefined : moves };
    const answer = await this.#ask({ type: 'REVIEW', ...request });
    return answer.matches('reviewing') && answer.context.review.game === game
      ? answer.context.findings.map(toReview)
      : null;
  }

  tryAgain(): void {
    this.send({ type: 'TRY', match: this.#match.actor.getSnapshot().context });
  }

  send(event: CoachEvent): void {
    this.#coach.actor?.send(event);
  }

  /** Sends a request, and gives the snapshot once it is answered or cancelled. */
  async #ask(event: CoachEvent): Promise<CoachSnapshot> {
    const coach = this.#coach.actor ?? this.#start();
    coach.send(event);
    await waitFor(coach, (snapshot) => !snapshot.hasTag('busy'));
    this.#match.flush();
    return coach.getSnapshot();
  }

  #start(): Actor<typeof coachMachine> {
    const { actor } = this.#match;
    actor.on('game-change', ({ detail }) => {
      if (detail.reason !== 'score') this.send({ type: 'DISMISS' });
    });
    actor.subscribe(({ context }) =>
      this.practice?.send({ type: 'CONFIGURE', ...practiceConditions(context) }),
    );
    const coach = this.#coach.start();
    let told: ReviewChangeDetail & { hint?: unknown } = { step: null };
    coach.subscribe((snapshot) => {
      const { context } = snapshot;
      const step = snapshot.matches('reviewing') ? stepOf(context) : null;
      const hint = snapshot.matches('hinting') ? context.hint : undefined;
      if (step !== told.step) this.#match.tell('review-change', { step });
      if (hint && hint !== told.hint) this.#match.tell('game-hint', hintOf(context));
      told = { step, hint };
    });
    return coach;
  }
}
