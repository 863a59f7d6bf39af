import type { ReactiveController, ReactiveElement } from 'lit';
import type { RoomChangeDetail } from '../types.js';

/** Fires `room-change` when the room, the state or the seat has changed. */
export class ChangesController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #read: () => RoomChangeDetail;
  #told: RoomChangeDetail = { room: null, state: 'local', seat: null };

  constructor(host: ReactiveElement, read: () => RoomChangeDetail) {
    (this.#host = host).addController(this);
    this.#read = read;
  }

  hostUpdated(): void {
    const detail = this.#read();
    if (JSON.stringify(detail) === JSON.stringify(this.#told)) return;
    this.#told = { ...detail };
    const options = { detail, bubbles: true, composed: true };
    this.#host.dispatchEvent(new CustomEvent('room-change', options));
  }
}
