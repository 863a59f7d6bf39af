import type { ReactiveController, ReactiveElement } from 'lit';

/** Keeps the host's custom states, for CSS such as `:state(won)`. */
export class StatesController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #read: () => readonly string[];
  #internals?: ElementInternals;

  constructor(host: ReactiveElement, read: () => readonly string[]) {
    (this.#host = host).addController(this);
    this.#read = read;
  }

  hostUpdated(): void {
    const names = this.#read();
    try {
      const { states } = (this.#internals ??= this.#host.attachInternals());
      states.clear();
      for (const name of names) states.add(name);
    } catch {
      // Older browsers lack custom states, and a subclass may have called `attachInternals` first.
    }
  }
}
