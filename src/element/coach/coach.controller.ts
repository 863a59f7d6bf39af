import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { ActorRefFrom } from 'xstate';
import { isOwnTurn } from '../../machine/context.js';
import type { gameMachine } from '../../machine/machine.js';
import type { Hint } from '../../opponent/hint.js';
import type { MoveReview } from '../../opponent/review.js';
import type { MatchController } from '../match.controller.js';
import type { Wait } from '../shown.connect.js';
import type { Coach } from './coach.js';
import type { CoachEvent, CoachSnapshot } from './coach.machine.js';

/** Downloads the coach when it is first asked for something, and passes requests on to it. */
export class CoachController implements ReactiveController {
  loaded?: Coach;
  #wait?: Wait;
  readonly #host: ReactiveControllerHost;
  readonly #match: MatchController;

  constructor(host: ReactiveControllerHost, match: MatchController) {
    (this.#host = host).addController(this);
    this.#match = match;
  }

  get snapshot(): CoachSnapshot | undefined {
    return this.loaded?.actor.getSnapshot();
  }

  get practice(): ActorRefFrom<typeof gameMachine> | undefined {
    return this.snapshot?.children.practice;
  }

  /** The next move ends a wait. */
  get wait(): Wait | undefined {
    return this.#wait?.game === this.#match.actor.getSnapshot().context.game
      ? this.#wait
      : undefined;
  }

  async hint(context = this.#match.refresh().context): Promise<Hint | null> {
    if (!isOwnTurn(context)) return null;
    return this.#ask('seeking', (coach) => coach.hint(context));
  }

  async review(step?: number): Promise<MoveReview[] | null> {
    const { context } = this.#match.refresh();
    if (!context.game.moves.length) return null;
    return this.#ask('judging', (coach) => coach.review(context, step));
  }

  tryAgain(): void {
    this.send({ type: 'TRY', match: this.#match.actor.getSnapshot().context });
  }

  send(event: CoachEvent): void {
    this.#waitFor(undefined);
    this.loaded?.actor.send(event);
  }

  hostDisconnected(): void {
    this.#waitFor(undefined);
  }

  async #ask<Answer>(
    key: Wait['key'],
    request: (coach: Coach) => Promise<Answer>,
  ): Promise<Answer | null> {
    const { game } = this.#match.actor.getSnapshot().context;
    try {
      if (!this.loaded) {
        this.#waitFor({ key, game });
        const { Coach } = await import('./coach.js');
        this.#match.flush();
        const isWanted = this.wait || this.loaded;
        if (!isWanted || game !== this.#match.actor.getSnapshot().context.game) return null;
        this.loaded ??= new Coach(this.#host, this.#match);
      }
      this.#waitFor(undefined);
      return await request(this.loaded);
    } catch (error) {
      console.error(error);
      this.#waitFor({ key: 'loadFailed', game, retry: () => this.#ask(key, request) });
      return null;
    }
  }

  #waitFor(wait: Wait | undefined): void {
    if (wait !== this.#wait) this.#host.requestUpdate();
    this.#wait = wait;
  }
}
