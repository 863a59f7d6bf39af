import type { LitElement } from 'lit';
import type { ViewState } from '../connect/scene.js';
import { revealPanel } from '../views/panel.js';

/** How long Restart waits for its second press. */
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
    this.state = { ...this.state, ...change };
    this.#host.requestUpdate();
    if (change.isPanelOpen)
      this.#host.updateComplete.then(() => revealPanel(this.#host.renderRoot));
    if (!('prompt' in change)) return;
    clearTimeout(this.#timer);
    if (change.prompt?.key === 'restartAgain')
      this.#timer = setTimeout(() => this.remember({ prompt: undefined }), CONFIRM_MS);
  }
}
