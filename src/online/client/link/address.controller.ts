import type { ReactiveController, ReactiveElement } from 'lit';
import { recallNote, withNote } from '../host/storage.js';
import { readRoomId, withRoomId } from './invitation.js';

interface Room {
  /** The id of the room in force. */
  id(): string | null;
  /** Opens a room, or with `null` leaves it. */
  go(id: string | null): void;
}

/** Decides which room is open: the one that the page sets, or else the one in the address. */
export class AddressController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #room: Room;
  #isSetByPage = false;
  /** Waits for the next update, because the page may be about to set `server` too. */
  #wanted?: string | null;
  #inAddress: string | null = null;

  constructor(host: ReactiveElement, room: Room) {
    (this.#host = host).addController(this);
    this.#room = room;
  }

  get id(): string | null {
    return this.#wanted === undefined ? this.#room.id() : this.#wanted;
  }

  set id(value: unknown) {
    const id = readRoomId(value);
    // A framework that only echoes `room-change` takes nothing over.
    if (id === this.id) return;
    this.#isSetByPage = !!id;
    this.#wanted = id;
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    addEventListener('popstate', this.#readAddress);
    if (!this.id) this.#readAddress();
  }

  hostDisconnected(): void {
    removeEventListener('popstate', this.#readAddress);
  }

  hostUpdate(): void {
    if (this.#wanted === undefined || !this.#host.isConnected) return;
    if (this.#isSetByPage) this.#inAddress = null;
    if (this.#wanted !== this.#room.id()) this.#room.go(this.#wanted);
    this.#wanted = undefined;
  }

  hostUpdated(): void {
    if (this.#isSetByPage || this.id === this.#inAddress || !this.#host.isConnected) return;
    this.#inAddress = this.id;
    try {
      // A router may put its own last address back, but it keeps what is added to its state.
      const state = history.state && withNote(location.pathname, this.id);
      // Leaving adds an entry, so that Back returns to the room and the seat.
      history[this.id ? 'replaceState' : 'pushState'](
        state,
        '',
        withRoomId(location.href, this.id),
      );
    } catch {
      // A frame with `srcdoc` has no address to change.
    }
  }

  readonly #readAddress = (): void => {
    if (this.#isSetByPage) return;
    this.#inAddress = readRoomId(new URLSearchParams(location.search).get('room'));
    this.#wanted = this.#inAddress ?? readRoomId(recallNote(location.pathname));
    this.#host.requestUpdate();
  };
}
