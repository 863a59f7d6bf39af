import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { readStored, SUFFIXES, writeStored } from '../../match/stored.js';
import type { Kept, Texts } from '../../match/stored.js';
import { quote } from '../../rules/errors.js';
import { warn } from './warn.js';

/** Another window may have played, or a player may be back from another tab or page. */
const RETURNS = ['visibilitychange', 'pageshow', 'focus', 'storage'];

type Host = ReactiveControllerHost & Pick<Element, 'isConnected' | 'ownerDocument'>;

/** Holds the store for the host's `storage-key`, and says when another tab may have changed it. */
export class StorageController implements ReactiveController {
  /** `undefined` with no key. */
  store?: MatchStore;
  readonly #host: Host;
  readonly #onReturn: () => void;
  #window?: Window | null;

  constructor(host: Host, onReturn: () => void) {
    (this.#host = host).addController(this);
    this.#onReturn = onReturn;
  }

  useKey(key: string): void {
    const { ownerDocument, isConnected } = this.#host;
    // On a server the element has no document, and no player's storage to read.
    if (!key || !ownerDocument) return (this.store = undefined);
    if (key !== this.store?.key) this.store = new MatchStore(key);
    if (!isConnected) return;
    this.#window = ownerDocument.defaultView;
    for (const type of RETURNS) this.#window?.addEventListener(type, this.#onReturn, true);
  }

  hostDisconnected(): void {
    for (const type of RETURNS) this.#window?.removeEventListener(type, this.#onReturn, true);
  }
}

/** A key of `localStorage`, with the two beside it. Whatever goes wrong, it warns once. */
class MatchStore {
  readonly key: string;
  /** What this board last read or wrote. Anything else is someone else's news. */
  #known = readStored([null, null, null]);
  #hasWarned = false;

  constructor(key: string) {
    this.key = key;
  }

  /** What is stored, unless this board knows it. */
  readNews(): Kept | undefined {
    return this.#attempt(() => {
      const texts = this.#read();
      if (this.#knows(texts)) return undefined;
      this.#known = readStored(texts);
      for (const error of this.#known.errors) this.#warn('An entry is skipped', error);
      return this.#known;
    });
  }

  write(kept: Kept): void {
    this.#attempt(() => {
      const before = this.#read();
      if (!this.#knows(before)) return;
      const texts = writeStored(kept, this.#known);
      try {
        // A match is set aside before the key forgets it, in case the storage is full.
        for (const index of [1, 0, 2].filter((index) => texts[index] !== before[index])) {
          const [name, text] = [this.key + SUFFIXES[index], texts[index]];
          if (text === null) localStorage.removeItem(name);
          else localStorage.setItem(name, text);
        }
      } finally {
        this.#known = { ...this.#known, texts: this.#read() };
      }
    });
  }

  #read(): Texts {
    return SUFFIXES.map((suffix) => localStorage.getItem(this.key + suffix));
  }

  #knows(texts: Texts): boolean {
    return texts.every((text, index) => text === this.#known.texts[index]);
  }

  #attempt<Answer>(access: () => Answer): Answer | undefined {
    try {
      return access();
    } catch (error) {
      this.#warn('The match is not kept', error);
      return undefined;
    }
  }

  #warn(what: string, error: unknown): void {
    if (!this.#hasWarned) warn(`${what} under storage-key=${quote(this.key)}. ${error}`);
    this.#hasWarned = true;
  }
}
