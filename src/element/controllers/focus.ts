import type { LitElement, ReactiveController } from 'lit';

export const tabStopOf = ({ renderRoot }: LitElement): HTMLElement | null =>
  renderRoot.querySelector('[part~=cell][tabindex="0"]');

/** Finds the focus a home when its element goes away or is disabled. */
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
      // After the update, because taking the focus asks for another.
      queueMicrotask(() => cell?.focus({ preventScroll: true }));
    }
  }
}
