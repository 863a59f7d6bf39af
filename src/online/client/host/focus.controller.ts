import type { LitElement, ReactiveController } from 'lit';

/** When the focused control goes away, the focus moves to the next step, and never to Leave. */
export class FocusController implements ReactiveController {
  readonly #host: LitElement;
  readonly #board: () => HTMLElement | undefined;
  #focusedBefore?: Element | null;

  /** @param board The board, while it is there to be played on. */
  constructor(host: LitElement, board: () => HTMLElement | undefined) {
    (this.#host = host).addController(this);
    this.#board = board;
  }

  hostUpdate(): void {
    this.#focusedBefore = this.#host.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    const root = this.#host.renderRoot;
    const note = root.querySelector<HTMLElement>('[part=note]')!;
    const before = this.#focusedBefore;
    // The note holds the focus only while there is no next step, as when connecting.
    if (!before || (before.isConnected && before !== note)) return;
    const next = this.#board() ?? root.querySelector<HTMLElement>('.prominent') ?? note;
    next.focus({ preventScroll: true });
  }
}
