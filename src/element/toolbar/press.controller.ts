import type { LitElement, ReactiveController } from 'lit';

/** Nobody sees a new button and hits it on purpose in less time than this. */
const REACTION_MS = 400;

/** Where a button stood, and when it was last seen there. */
interface Sighting {
  readonly name: string;
  readonly box: DOMRect;
  readonly time: number;
  /** Whether it was pressed then. */
  readonly isPressed: boolean;
}

// Shared by all elements, because one's button may move to where another's has just been.
let sightings: Sighting[] = [];

/** A button counts as another one once its text changes, or it has opened what it would now close. */
const nameOf = (button?: Element): string =>
  `${button?.getAttribute('part')} ${button?.textContent} ${button?.ariaPressed ?? button?.ariaExpanded}`;

const contains = (box: DOMRect, { clientX: x, clientY: y }: MouseEvent): boolean =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

function sight(buttons: Iterable<Element>, isPressed = false): void {
  const time = performance.now();
  // Keep them a while longer, since a busy page hears of a press late.
  sightings = sightings.filter((sighting) => time - sighting.time < 5 * REACTION_MS);
  for (const button of buttons) {
    sightings.push({ name: nameOf(button), box: button.getBoundingClientRect(), time, isPressed });
  }
}

/**
 * Drops a press that was aimed at another button, which stood at that spot a moment ago. That
 * covers a double tap, a double click and a late tap. Keys and scripts are never held up.
 * A button with `data-harmless` takes a late tap, but not the second half of a double one.
 */
export class PressController implements ReactiveController {
  readonly #host: LitElement;
  #press?: PointerEvent;

  constructor(host: LitElement) {
    (this.#host = host).addController(this);
  }

  hostConnected(): void {
    const root = this.#host.renderRoot;
    root.addEventListener('pointerdown', this.#onPress as EventListener, true);
    // A field takes the focus, and a list opens, on the `mousedown` before the click.
    for (const type of ['mousedown', 'click'])
      root.addEventListener(type, this.#dropIfStray as EventListener, true);
  }

  hostUpdate(): void {
    if (this.#isFinger) sight(this.#host.renderRoot.querySelectorAll('[part~=button]'));
  }

  get #isFinger(): boolean {
    return this.#press?.pointerType === 'touch';
  }

  readonly #onPress = (event: PointerEvent): void => {
    this.#press = event;
  };

  readonly #dropIfStray = (event: MouseEvent): void => {
    const { detail: count } = event;
    // A key's click, or a script's, has a count of 0.
    if (!count || !this.#press) return;
    const button = (event.composedPath() as Element[]).find((node) =>
      node.matches?.('[part~=button]'),
    );
    const since = this.#press.timeStamp - REACTION_MS;
    // Only the browser can tell a mouse's double click from two clicks. Phones do not count taps.
    const mayBeDouble = count > 1 || this.#isFinger;
    const mayBeLate = this.#isFinger && !button?.hasAttribute('data-harmless');
    const wasMeant = ({ name, box, time, isPressed }: Sighting): boolean =>
      (isPressed ? mayBeDouble : mayBeLate) &&
      name !== nameOf(button) &&
      time > since &&
      contains(box, event);
    if (sightings.some(wasMeant)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (button && event.type === 'click') sight([button], true);
  };
}
