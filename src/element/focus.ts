import type { LitElement, ReactiveController } from 'lit';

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
    const root = this.#host.renderRoot;
    const before = this.#focusedBefore;
    if (before && (!before.isConnected || before.matches(':disabled, [hidden]'))) {
      const cell = root.querySelector<HTMLElement>('[part~=cell][tabindex="0"]');
      // After the update, because taking the focus asks for another.
      queueMicrotask(() => cell?.focus({ preventScroll: true }));
    }
  }
}
