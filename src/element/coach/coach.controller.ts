import type { ReactiveController, ReactiveElement } from 'lit';
import type { ActorRefFrom } from 'xstate';
import { isOwnTurn } from '../../machine/context.js';
import type { gameMachine } from '../../machine/machine.js';
import type { GameContext } from '../../machine/types.js';
import type { Hint } from '../../opponent/hint.js';
import type { MoveReview } from '../../opponent/review.js';
import type { MatchController } from '../match.controller.js';
import type { Wait } from '../shown.connect.js';
import type { Coach } from './coach.js';
import type { CoachEvent, CoachSnapshot } from './coach.machine.js';
import type { RecordController, ViewedRecord } from './record.controller.js';

/** Downloads the coach when it is first asked for something, and passes requests on to it. */
export class CoachController implements ReactiveController {
  loaded?: Coach;
  /** Resolves once the latest record is on show, or the coach has failed to load. */
  viewing?: Promise<unknown>;
  #viewed?: ViewedRecord;
  #wait?: Wait;
  readonly #host: ReactiveElement;
  readonly #match: MatchController;
  readonly #record: RecordController;

  constructor(host: ReactiveElement, match: MatchController, record: RecordController) {
    (this.#host = host).addController(this);
    this.#match = match;
    this.#record = record;
  }

  get snapshot(): CoachSnapshot | undefined {
    return this.loaded?.actor.getSnapshot();
  }

  get practice(): ActorRefFrom<typeof gameMachine> | undefined {
    return this.snapshot?.children.practice;
  }

  /** The next move ends a wait. */
  get wait(): Wait | undefined {
    return this.#wait?.game === this.#context.game ? this.#wait : undefined;
  }

  /** For the match, or for the practice if it is given. */
  async hint(practice?: GameContext): Promise<Hint | null> {
    this.#match.refresh();
    const context = practice ?? this.#context;
    if (!isOwnTurn(context) || (this.#record.viewed && !practice)) return null;
    return this.#ask('seeking', (coach) => coach.hint(context));
  }

  async review(step?: number): Promise<MoveReview[] | null> {
    this.#match.refresh();
    this.#followRecord();
    const context = this.#context;
    if (!context.game.moves.length) return null;
    return this.#ask('judging', (coach) => coach.review(context, step));
  }

  tryAgain(): void {
    this.send({ type: 'TRY', match: this.#context });
  }

  send(event: CoachEvent): void {
    this.#waitFor(undefined);
    this.loaded?.actor.send(event);
  }

  hostUpdate(): void {
    this.#followRecord();
  }

  /** A hint or a review is dropped. A record is still wanted when the element comes back. */
  hostDisconnected(): void {
    if (!this.#viewed) this.#waitFor(undefined);
  }

  get #context(): GameContext {
    return this.#record.actor.getSnapshot().context;
  }

  #followRecord(): void {
    const { viewed } = this.#record;
    if (viewed === this.#viewed) return;
    this.#viewed = viewed;
    this.viewing = this.#ask(undefined, async (coach) => coach.show(viewed));
  }

  async #ask<Answer>(
    key: Wait['key'],
    request: (coach: Coach) => Promise<Answer>,
  ): Promise<Answer | null> {
    const { game } = this.#context;
    try {
      if (!this.loaded) {
        this.#waitFor({ key, game });
        const { Coach } = await import('./coach.js');
        this.#match.flush();
        const isWanted = this.wait || this.loaded;
        if (!isWanted || game !== this.#context.game) return null;
        this.loaded ??= new Coach(this.#host, this.#match, this.#viewed);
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
