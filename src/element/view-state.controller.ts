import type { LitElement } from 'lit';
import type { ViewState } from './shown.connect.js';

/** Holds what only the view needs to remember. */
export class ViewController {
  state: ViewState = {};
  readonly #host: LitElement;

  constructor(host: LitElement) {
    this.#host = host;
  }

  remember(change: ViewState): void {
    const names = Object.keys(change) as (keyof ViewState)[];
    if (names.every((name) => change[name] === this.state[name])) return;
    // Reset score's question must not outlast the panel.
    if ('isPanelOpen' in change) change = { ...change, prompt: undefined };
    this.state = { ...this.state, ...change };
    this.#host.requestUpdate();
    if ('isPanelOpen' in change) this.#reveal(change.isPanelOpen ? ['panel'] : ['board', 'status']);
  }

  /** On a small screen the panel opens below the fold, and closing it leaves the board above. */
  async #reveal(parts: string[]): Promise<void> {
    await this.#host.updateComplete;
    for (const part of parts) {
      // jsdom, in which pages run their tests, has no `scrollIntoView`.
      this.#host.renderRoot.querySelector(`[part=${part}]`)?.scrollIntoView?.({ block: 'nearest' });
    }
  }
}
