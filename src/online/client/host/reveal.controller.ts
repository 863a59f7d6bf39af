import type { LitElement, ReactiveController } from 'lit';

/** Scrolls an urgent note, or whatever waits for an answer, into view, when it first appears. */
export class RevealController implements ReactiveController {
  readonly #host: LitElement;
  #awaited?: Element | null;

  constructor(host: LitElement) {
    (this.#host = host).addController(this);
  }

  hostUpdated(): void {
    const before = this.#awaited;
    const root = this.#host.renderRoot;
    this.#awaited =
      root.querySelector('[data-urgent], [part=rules]') ??
      root.querySelector('.panel:not(.outsider) .prominent');
    // By the next frame the board has drawn itself too.
    if (this.#awaited && this.#awaited !== before) requestAnimationFrame(this.#reveal);
  }

  /** A visitor who has scrolled away from the game is left where they are. */
  readonly #reveal = (): void => {
    const { top, bottom } = this.#host.getBoundingClientRect();
    if (bottom < 0 || top > innerHeight) return;
    this.#awaited?.closest('.panel')?.scrollIntoView({ block: 'nearest' });
  };
}
