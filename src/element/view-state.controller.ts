import type { LitElement } from 'lit';
import type { ViewState } from './shown.connect.js';

/** How long a button that has asked "Sure?" waits for its second press. */
const CONFIRM_MS = 4000;

/** Holds what only the view needs to remember. */
export class ViewController {
  state: ViewState = {};
  readonly #host: LitElement;
  #timer?: ReturnType<typeof setTimeout>;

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
    if (!('prompt' in change)) return;
    clearTimeout(this.#timer);
    if (change.prompt && change.prompt.cell === undefined)
      this.#timer = setTimeout(() => this.remember({ prompt: undefined }), CONFIRM_MS);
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
