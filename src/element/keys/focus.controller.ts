import type { LitElement, ReactiveController } from 'lit';

export const tabStopOf = ({ renderRoot }: LitElement): HTMLElement | null =>
  renderRoot.querySelector('[part~=cell][tabindex="0"]');

/** Moves the focus to the board when the focused control is removed, hidden or disabled. */
export class FocusController implements ReactiveController {
  readonly #host: LitElement;
  #focusedBefore?: Element | null;

  constructor(host: LitElement) {
    (this.#host = host).addController(this);
  }

  hostUpdate(): void {
    this.#focusedBefore = this.#host.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    const before = this.#focusedBefore;
    if (before && (!before.isConnected || before.matches(':disabled, [hidden]'))) {
      const cell = tabStopOf(this.#host);
      // Wait for the update to end, because focusing a cell requests another one.
      queueMicrotask(() => cell?.focus({ preventScroll: true }));
    }
  }
}
