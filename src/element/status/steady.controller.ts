import type { LitElement, ReactiveController } from 'lit';

/**
 * Keeps the board still under a finger. With large text a long sentence makes the status higher,
 * and it then keeps that height for as long as it keeps its width.
 */
export class SteadyController implements ReactiveController {
  readonly #host: LitElement;
  readonly #isFinger: () => boolean;
  #width?: number;

  constructor(host: LitElement, isFinger: () => boolean) {
    (this.#host = host).addController(this);
    this.#isFinger = isFinger;
  }

  hostUpdate(): void {
    const status =
      this.#isFinger() && this.#host.renderRoot.querySelector<HTMLElement>('[part=status]');
    if (!status) return;
    if (status.offsetWidth !== this.#width) status.style.minHeight = '';
    this.#width = status.offsetWidth;
    status.style.minHeight = getComputedStyle(status).height;
  }
}
