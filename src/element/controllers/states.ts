import type { ReactiveController, ReactiveElement } from 'lit';
import { outcomeOf } from '../../machine/game/context.js';
import { stateOf } from '../../machine/game/machine.js';
import type { GameSnapshot } from '../../machine/game/machine.js';

/** Lets CSS see the chart's state, as in `:state(won)`. */
export class StatesController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #read: () => GameSnapshot;
  #internals?: ElementInternals;

  constructor(host: ReactiveElement, read: () => GameSnapshot) {
    (this.#host = host).addController(this);
    this.#read = read;
  }

  hostUpdated(): void {
    const snapshot = this.#read();
    try {
      const { states } = (this.#internals ??= this.#host.attachInternals());
      states.clear();
      states.add(stateOf(snapshot));
      const { winner } = snapshot.context.game;
      const outcome = winner && outcomeOf(snapshot.context);
      if (winner) states.add(`${winner.toLowerCase()}Won`);
      if (outcome) states.add(outcome);
      if (snapshot.hasTag('thinking')) states.add('thinking');
      if (snapshot.context.disabled) states.add('disabled');
    } catch {
      // An older browser has no such states, and a subclass may have taken the internals for itself.
    }
  }
}
