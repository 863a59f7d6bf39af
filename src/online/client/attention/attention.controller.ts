import type { ReactiveController, ReactiveElement } from 'lit';
import type { RoomView } from '../../protocol.js';
import type { Sentence } from '../note.connect.js';
import { callFor } from './attention.connect.js';

interface Sources {
  room(): RoomView | undefined;
  text(sentence: Sentence): string;
}

/** Shared, since a page may have several rooms and has one title. */
let titles: { readonly page: string; readonly call: string } | undefined;

/** A title that the page has set meanwhile stays. */
function restoreTitle(): void {
  if (document.title === titles?.call) document.title = titles.page;
  titles = undefined;
}

/** In a hidden tab, fires `room-attention` and says in the title what the friend has done. */
export class AttentionController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #sources: Sources;
  #seen?: RoomView;

  constructor(host: ReactiveElement, sources: Sources) {
    (this.#host = host).addController(this);
    this.#sources = sources;
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', restoreTitle);
  }

  hostUpdated(): void {
    const before = this.#seen;
    const room = (this.#seen = this.#sources.room());
    const call = document.hidden && room && room.id === before?.id && callFor(before, room);
    if (!call) return;
    restoreTitle();
    const detail = { reason: call.reason };
    const options = { detail, bubbles: true, composed: true, cancelable: true };
    if (!this.#host.dispatchEvent(new CustomEvent('room-attention', options))) return;
    const page = document.title;
    document.title = `${this.#sources.text(call.sentence)} ${page}`;
    titles = { page, call: document.title };
  }
}
