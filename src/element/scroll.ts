import type { LitElement, ReactiveController } from 'lit';

/** Keeps the hint or the last move in view on a board that scrolls, and never moves the page. */
export class ScrollController implements ReactiveController {
  readonly #host: LitElement;
  #target: Element | null = null;
  /** Reports after layout, and again when a hidden board is shown. */
  #observer?: ResizeObserver;

  constructor(host: LitElement) {
    (this.#host = host).addController(this);
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#target = null;
  }

  hostUpdated(): void {
    const find = (selector: string): Element | null =>
      this.#host.renderRoot.querySelector(selector);
    const target = find('[part~=hinted]') ?? find('[part~=last]');
    if (target === this.#target || !this.#host.isConnected) return;
    this.#target = target;
    this.#observer?.disconnect();
    // The observer must be of the board's own window, which may be a frame that it was moved to.
    const { ResizeObserver } = this.#host.ownerDocument.defaultView ?? window;
    this.#observer = new ResizeObserver(([entry]) => this.#reveal(entry.target));
    this.#observer.observe(find('.scroller')!);
  }

  #reveal(scroller: Element): void {
    if (!this.#target) return;
    const frame = scroller.getBoundingClientRect();
    const cell = this.#target.getBoundingClientRect();
    if (cell.left < frame.left || cell.right > frame.right) {
      scroller.scrollLeft += (cell.left + cell.right - frame.left - frame.right) / 2;
    }
  }
}
