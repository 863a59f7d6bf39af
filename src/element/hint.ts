import type { ReactiveController, ReactiveElement } from 'lit';
import { isPersonToMove } from '../match/actor.js';
import type { Match } from '../match/match.js';
import { findHint } from '../opponent/hint.js';
import type { Hint } from '../opponent/hint.js';
import type { Game } from '../rules/game.js';

interface HintSearch {
  game: Game;
  controller: AbortController;
  hint: Promise<Hint>;
}

/** The hint on show, and the search for it. Both last as long as the position does. */
export class HintController implements ReactiveController {
  shown: Hint | null = null;
  readonly #host: ReactiveElement;
  readonly #match: Match;
  #search?: HintSearch;

  constructor(host: ReactiveElement, match: Match) {
    (this.#host = host).addController(this);
    this.#match = match;
  }

  async show(): Promise<Hint | null> {
    this.#dropIfStale();
    const { snapshot } = this.#match;
    if (!isPersonToMove(snapshot)) return null;
    const search = (this.#search ??= this.#start(snapshot.context.game));
    const hint = await search.hint.catch((error: unknown) => {
      if (!search.controller.signal.aborted) throw error;
    });
    this.#dropIfStale();
    if (!hint || search !== this.#search) return null;
    // A new object each time, so that asking again is announced again.
    this.shown = { ...hint };
    this.#host.requestUpdate();
    return { cell: hint.cell, reason: hint.reason };
  }

  hide(): void {
    this.shown = null;
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    this.#dropIfStale();
  }

  #start(game: Game): HintSearch {
    const controller = new AbortController();
    const { seed } = this.#match.settings;
    return { game, controller, hint: findHint(game, { seed, signal: controller.signal }) };
  }

  #dropIfStale(): void {
    if (this.#match.snapshot.context.game === this.#search?.game) return;
    this.#search?.controller.abort();
    this.#search = undefined;
    this.shown = null;
  }
}
