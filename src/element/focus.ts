import type { LitElement, ReactiveController } from 'lit';
import { cellAfterKey } from './keyboard.js';

/** The board's one tab stop, and a home for the focus when its element goes away. */
export class FocusController implements ReactiveController {
  readonly #host: LitElement;
  #tabStop = 0;
  #focusedBefore?: Element | null;

  constructor(host: LitElement) {
    (this.#host = host).addController(this);
  }

  tabStop(size: number): number {
    return this.#tabStop < size * size ? this.#tabStop : 0;
  }

  onFocus(cell: number): void {
    this.#tabStop = cell;
    this.#host.requestUpdate();
  }

  onKey(event: KeyboardEvent, cell: number, size: number): void {
    const target = cellAfterKey(event, cell, size);
    if (target === undefined) return;
    // The key is spent: the page should neither scroll nor turn a slide on it.
    event.preventDefault();
    event.stopPropagation();
    this.#host.renderRoot.querySelectorAll<HTMLElement>('[part~=cell]')[target].focus();
  }

  moveTo(part: string): void {
    this.#host.renderRoot.querySelector<HTMLElement>(`[part~=${part}]`)?.focus();
  }

  hostUpdate(): void {
    this.#focusedBefore = this.#host.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    if (this.#focusedBefore?.isConnected !== false) return;
    const cell = this.#host.renderRoot.querySelector<HTMLElement>('[part~=cell][tabindex="0"]');
    // After the update, because taking the focus asks for another.
    queueMicrotask(() => cell?.focus({ preventScroll: true }));
  }
}
