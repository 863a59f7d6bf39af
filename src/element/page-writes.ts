import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Requested, SettingName } from '../match/settings.js';
import type { Writes } from '../match/visit.js';

/** What each event adds to the count. The browser cancels a finger that turns out to scroll. */
const PRESSES = { keydown: 1, pointerdown: 1, pointercancel: -1, click: 1 };

const counts = new WeakMap<Window, { presses: number }>();

/** One count serves all the boards of a window. It sees a press before the page's handlers do. */
function countOn(view: Window): { presses: number } {
  if (counts.has(view)) return counts.get(view)!;
  const count = { presses: 0 };
  for (const [type, added] of Object.entries(PRESSES)) {
    const hear = ({ isTrusted, detail }: Event & { detail?: number }): void => {
      // A pointer's click was counted as it began. A screen reader's has no beginning.
      if (isTrusted && !(type === 'click' && detail)) count.presses += added;
    };
    view.addEventListener(type, hear, { capture: true, passive: true });
  }
  counts.set(view, count);
  return count;
}

/** The page's writes, waiting to apply together, and whether a person may be behind them. */
export class PageWrites implements ReactiveController {
  readonly #host: Pick<Element, 'ownerDocument'>;
  #values?: Requested;
  #hasActed = (): boolean => false;

  constructor(host: ReactiveControllerHost & Pick<Element, 'ownerDocument'>) {
    (this.#host = host).addController(this);
  }

  get waiting(): Writes | undefined {
    return this.#values && { values: this.#values, hasActed: this.#hasActed() };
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
    const view = this.#host.ownerDocument.defaultView;
    if (!view || this.#hasActed()) return;
    const count = countOn(view);
    const { presses } = count;
    this.#hasActed = () => count.presses > presses;
  }

  hostDisconnected(): void {
    const hasActed = this.#hasActed();
    this.#hasActed = () => hasActed;
  }
}
