import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Requested, SettingName } from '../../settings/table.js';

const PRESSES = ['keydown', 'pointerdown', 'pointercancel', 'click'];

/** Collects the page's writes until they apply together, and notes whether a person has acted. */
export class PageWrites implements ReactiveController {
  readonly #host: Pick<Element, 'ownerDocument'>;
  #values?: Requested;
  #window?: Window | null;
  #presses = 0;

  constructor(host: ReactiveControllerHost & Pick<Element, 'ownerDocument'>) {
    (this.#host = host).addController(this);
  }

  get waiting(): Requested | undefined {
    return this.#values;
  }

  get hasPressed(): boolean {
    return this.#presses > 0;
  }

  add(name: SettingName, value: unknown): void {
    this.#values = { ...this.#values, [name]: value };
  }

  take(): Requested {
    const values = this.#values ?? {};
    this.#values = undefined;
    return values;
  }

  hostConnected(): void {
    // Being attached counts as an empty write, so that the computer is told to resume.
    this.#values ??= {};
    // Listen in the capture phase, so that the click that creates this board is not counted.
    this.#window = this.#host.ownerDocument.defaultView;
    for (const type of PRESSES) this.#window?.addEventListener(type, this.#count, true);
  }

  hostDisconnected(): void {
    for (const type of PRESSES) this.#window?.removeEventListener(type, this.#count, true);
  }

  readonly #count = ({ type, isTrusted, detail }: Event & { detail?: number }): void => {
    // A mouse or a finger was counted at `pointerdown`. Screen readers send only `click`.
    if (!isTrusted || (type === 'click' && detail)) return;
    // A touch that turns into a scroll ends in `pointercancel`, and is no press.
    this.#presses = Math.max(0, this.#presses + (type === 'pointercancel' ? -1 : 1));
  };
}
