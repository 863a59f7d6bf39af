import type { ReactiveController, ReactiveElement } from 'lit';
import type { RoomChangeDetail } from '../types.js';

/** Tells the page where the room stands: its scripts by `room-change`, its CSS by `:state()`. */
export class ChangesController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #read: () => RoomChangeDetail;
  #told: RoomChangeDetail = { room: null, state: 'local', seat: null };
  #internals?: ElementInternals;

  constructor(host: ReactiveElement, read: () => RoomChangeDetail) {
    (this.#host = host).addController(this);
    this.#read = read;
  }

  hostUpdated(): void {
    const detail = this.#read();
    try {
      const { states } = (this.#internals ??= this.#host.attachInternals());
      states.delete(this.#told.state);
      states.add(detail.state);
    } catch {
      // An older browser has no such states, and a subclass may have taken the internals for itself.
    }
    if (JSON.stringify(detail) === JSON.stringify(this.#told)) return;
    this.#told = { ...detail };
    const options = { detail, bubbles: true, composed: true };
    this.#host.dispatchEvent(new CustomEvent('room-change', options));
  }
}
