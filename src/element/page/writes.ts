import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Requested, SettingName } from '../../match/settings.js';
import type { Writes } from '../../match/visit.js';

const PRESSES = ['keydown', 'pointerdown', 'pointercancel', 'click'];

/** The page's writes, waiting to apply together, and whether a person may be behind them. */
export class PageWrites implements ReactiveController {
  readonly #host: Pick<Element, 'ownerDocument'>;
  #values?: Requested;
  #window?: Window | null;
  #presses = 0;

  constructor(host: ReactiveControllerHost & Pick<Element, 'ownerDocument'>) {
    (this.#host = host).addController(this);
  }

  get waiting(): Writes | undefined {
    return this.#values && { values: this.#values, hasActed: this.#presses > 0 };
  }

  add(name: SettingName, value: unknown): void {
    this.#values = { ...this.#values, [name]: value };
  }

  take(): Writes {
    const writes = this.waiting ?? { values: {}, hasActed: false };
    this.#values = undefined;
    return writes;
  }

  hostConnected(): void {
    // Being attached is a change too: the computer may play.
    this.#values ??= {};
    // The window hears a press before the page's handlers, so one that mounts the board is past.
    this.#window = this.#host.ownerDocument.defaultView;
    for (const type of PRESSES) this.#window?.addEventListener(type, this.#count, true);
  }

  hostDisconnected(): void {
    for (const type of PRESSES) this.#window?.removeEventListener(type, this.#count, true);
  }

  readonly #count = ({ type, isTrusted, detail }: Event & { detail?: number }): void => {
    // A pointer's click was counted as it began. A screen reader's has no beginning.
    if (!isTrusted || (type === 'click' && detail)) return;
    // The browser cancels a finger that turns out to scroll.
    this.#presses = Math.max(0, this.#presses + (type === 'pointercancel' ? -1 : 1));
  };
}
