import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Kept, Stored } from './stored.js';
import { LocalStore } from './local-store.js';

/** The browser's `storage` event reaches only other windows. This one tells boards in our own. */
const STORED_HERE = 'tic-tac-toe-stored';

/** A hidden or cached page may miss `storage` events, so a board also looks when it is shown. */
const SIGNS_OF_CHANGE = ['storage', STORED_HERE, 'visibilitychange', 'pageshow', 'focus'];

type Host = ReactiveControllerHost & Pick<Element, 'isConnected' | 'ownerDocument'>;

/** Reads and writes the host's `storage-key`, and says when another board may have changed it. */
export class StorageController implements ReactiveController {
  readonly #host: Host;
  readonly #onChange: () => void;
  #store?: LocalStore;
  #window?: Window | null;

  constructor(host: Host, onChange: () => void) {
    (this.#host = host).addController(this);
    this.#onChange = onChange;
  }

  /** With an empty key, nothing is read or written. */
  useKey(key: string): void {
    const { ownerDocument, isConnected } = this.#host;
    // On a server the element has no document, and no player's storage to read.
    if (!key || !ownerDocument) return (this.#store = undefined);
    if (key !== this.#store?.key) this.#store = new LocalStore(key);
    if (!isConnected) return;
    this.#window = ownerDocument.defaultView;
    for (const type of SIGNS_OF_CHANGE) this.#window?.addEventListener(type, this.#onChange, true);
  }

  readChanges(): Stored | undefined {
    return this.#store?.readChanges();
  }

  write(kept: Kept): void {
    if (!this.#store?.write(kept)) return;
    // Not at once: the other boards will run the page's listeners, and our actor is still busy.
    const view = this.#host.ownerDocument.defaultView;
    queueMicrotask(() => view?.dispatchEvent(new CustomEvent(STORED_HERE)));
  }

  hostDisconnected(): void {
    for (const type of SIGNS_OF_CHANGE)
      this.#window?.removeEventListener(type, this.#onChange, true);
  }
}
