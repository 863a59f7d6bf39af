// All of the coach that a page downloads on first use. `coach.controller.ts` imports it.
import type { ReactiveElement } from 'lit';
import { waitFor } from 'xstate';
import type { Actor } from 'xstate';
import { ownSide } from '../../machine/context.js';
import type { GameContext } from '../../machine/types.js';
import type { Hint } from '../../opponent/hint.js';
import { toReviews } from '../../opponent/review.js';
import type { MoveReview } from '../../opponent/review.js';
import { ActorController } from '../actor-controller.js';
import type { MatchController } from '../match.controller.js';
import { withCoach } from './coach.connect.js';
import { practiceConditions, stepOf } from './coach.context.js';
import type { CoachContext } from './coach.context.js';
import { coachMachine } from './coach.machine.js';
import type { CoachEvent, CoachSnapshot } from './coach.machine.js';
import { lessonView, stepsView } from './lesson.view.js';
import type { ViewedRecord } from './record.controller.js';
import { StylesController } from './styles.controller.js';

export interface ReviewChangeDetail {
  /** How many moves are on show; `null` once the review has closed. */
  readonly step: number | null;
}

const hintOf = ({ advice }: CoachContext): Hint | null =>
  advice ? { cell: advice.cell, reason: advice.reason } : null;

/** Runs the coach's chart beside the match, and tells the page what it shows. */
export class Coach {
  readonly connect = withCoach;
  readonly views = { lessonView, stepsView };
  readonly actor: Actor<typeof coachMachine>;
  readonly #match: MatchController;
  #told: ReviewChangeDetail & { hint?: unknown } = { step: null };

  constructor(host: ReactiveElement, match: MatchController, viewed?: ViewedRecord) {
    this.#match = match;
    new StylesController(host);
    this.actor = new ActorController(host, coachMachine, { type: 'PAUSE' }).start();
    match.actor.on('game-change', ({ detail }) => {
      if (detail.reason !== 'score') this.actor.send({ type: 'DISMISS' });
    });
    match.actor.subscribe(({ context }) => {
      const { practice } = this.actor.getSnapshot().children;
      practice?.send({ type: 'CONFIGURE', ...practiceConditions(context) });
    });
    this.#tellPage();
    this.show(viewed);
  }

  show(viewed?: ViewedRecord): void {
    const record = viewed && {
      game: viewed.actor.getSnapshot().context.game,
      comments: viewed.comments,
    };
    // A record's arrival is no step.
    this.#told = { step: record?.game.moves.length ?? null };
    this.actor.send({ type: 'VIEW', record });
  }

  async hint(context: GameContext): Promise<Hint | null> {
    const { game, computer } = context;
    const now = this.actor.getSnapshot();
    // A hint for the match closes the review of its unfinished game.
    if (now.matches('reviewing') && game === now.context.review.game)
      this.actor.send({ type: 'DISMISS' });
    const { goal, solution } = this.#match.visit.settings;
    const answer = await this.#ask({
      type: 'HINT',
      game,
      goal,
      solution,
      seed: computer.seed ?? null,
    });
    return answer.hasTag('hinting') && answer.context.hint.game === game
      ? hintOf(answer.context)
      : null;
  }

  async review(context: GameContext, step?: number): Promise<MoveReview[] | null> {
    const { game } = context;
    // Pages pass a slider's text here, or use `review` as a listener and so pass an event.
    const moves = parseInt(`${step}`);
    const request = { game, side: ownSide(context), step: isNaN(moves) ? undefined : moves };
    const answer = await this.#ask({ type: 'REVIEW', ...request });
    return answer.matches('reviewing') && answer.context.review.game === game
      ? toReviews(answer.context.findings)
      : null;
  }

  /** Sends a request, and gives the snapshot once it is answered or cancelled. */
  async #ask(event: CoachEvent): Promise<CoachSnapshot> {
    const isBusy = (snapshot: CoachSnapshot): boolean =>
      event.type === 'HINT'
        ? snapshot.hasTag('seeking')
        : snapshot.matches('reviewing') && snapshot.context.progress < 1;
    this.actor.send(event);
    const { context } = await waitFor(this.actor, (snapshot) => !isBusy(snapshot));
    if (context.failure) throw context.failure;
    this.#match.flush();
    return this.actor.getSnapshot();
  }

  #tellPage(): void {
    this.actor.subscribe((snapshot) => {
      const { context } = snapshot;
      const step = snapshot.hasTag('open') ? stepOf(context) : null;
      const hint = snapshot.matches('hinting') ? context.hint : undefined;
      if (step !== this.#told.step) this.#match.tell('review-change', { step });
      if (hint && hint !== this.#told.hint) this.#match.tell('game-hint', hintOf(context));
      this.#told = { step, hint };
    });
  }
}
