import type { ReactiveController, ReactiveElement } from 'lit';
import type { RoomView } from '../../protocol.js';
import type { Sentence } from '../note.connect.js';
import { callFor } from './attention.connect.js';

interface Sources {
  room(): RoomView | undefined;
  text(sentence: Sentence): string;
}

/** In a hidden tab, fires `room-attention` and says in the title what the friend has done. */
export class AttentionController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #sources: Sources;
  #seen?: RoomView;
  #titles?: { readonly page: string; readonly call: string };

  constructor(host: ReactiveElement, sources: Sources) {
    (this.#host = host).addController(this);
    this.#sources = sources;
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#restoreTitle);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#restoreTitle);
    this.#restoreTitle();
  }

  hostUpdated(): void {
    const before = this.#seen;
    const room = (this.#seen = this.#sources.room());
    if (!room || room.id !== before?.id) return this.#restoreTitle();
    const call = document.hidden && callFor(before, room);
    if (!call) return;
    this.#restoreTitle();
    const detail = { reason: call.reason };
    const options = { detail, bubbles: true, composed: true, cancelable: true };
    if (!this.#host.dispatchEvent(new CustomEvent('room-attention', options))) return;
    const page = document.title;
    document.title = `${this.#sources.text(call.sentence)} ${page}`;
    this.#titles = { page, call: document.title };
  }

  /** A title that the page has set meanwhile stays. */
  readonly #restoreTitle = (): void => {
    if (document.title === this.#titles?.call) document.title = this.#titles.page;
    this.#titles = undefined;
  };
}
