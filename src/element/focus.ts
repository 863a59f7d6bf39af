import type { LitElement, ReactiveController } from 'lit';
import { rowAndColumn } from '../rules/board.js';
import { cellAfterKey } from './keyboard.js';

/** The board's one tab stop, and a home for the focus when its element goes away or is disabled. */
export class FocusController implements ReactiveController {
  readonly #host: LitElement;
  /** A row and a column, which keep their button when the board changes size. */
  #tabStop = [0, 0];
  #focusedBefore?: Element | null;

  constructor(host: LitElement) {
    (this.#host = host).addController(this);
  }

  tabStop(size: number): number {
    const [row, column] = this.#tabStop;
    return row < size && column < size ? row * size + column : 0;
  }

  onFocus(cell: number, size: number): void {
    this.#tabStop = rowAndColumn(cell, size);
    this.#host.requestUpdate();
  }

  onKey(event: KeyboardEvent, cell: number, size: number): void {
    const target = cellAfterKey(event, cell, size);
    // A key that the board uses is spent: the page should neither scroll nor turn a slide on it.
    if (target !== undefined || event.key === ' ' || event.key === 'Enter') event.stopPropagation();
    if (target === undefined) return;
    event.preventDefault();
    this.#host.renderRoot.querySelectorAll<HTMLElement>('[part~=cell]')[target].focus();
  }

  moveTo(part: string): void {
    this.#host.renderRoot.querySelector<HTMLElement>(`[part~=${part}]`)?.focus();
  }

  hostUpdate(): void {
    this.#focusedBefore = this.#host.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    const before = this.#focusedBefore;
    if (!before || (before.isConnected && !before.matches(':disabled'))) return;
    const cell = this.#host.renderRoot.querySelector<HTMLElement>('[part~=cell][tabindex="0"]');
    // After the update, because taking the focus asks for another.
    queueMicrotask(() => cell?.focus({ preventScroll: true }));
  }
}
