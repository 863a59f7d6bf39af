import type { ReactiveController, ReactiveElement } from 'lit';
import { gameStyles } from '../game.styles.js';
import { coachStyles } from './coach.styles.js';

/** Adds the coach's styles to an element: after the game's, but before a subclass's or a page's. */
export class StylesController implements ReactiveController {
  readonly #host: ReactiveElement;
  #sheet?: CSSStyleSheet;

  constructor(host: ReactiveElement) {
    (this.#host = host).addController(this);
  }

  /** An element that is moved to another frame loses its sheets, and needs one made there. */
  hostConnected(): void {
    const root = this.#host.renderRoot as ShadowRoot;
    const view = root.ownerDocument.defaultView;
    // jsdom has no such list.
    const sheets = root.adoptedStyleSheets;
    if (!view || !sheets || sheets.includes(this.#sheet!)) return;
    this.#sheet = new view.CSSStyleSheet();
    this.#sheet.replaceSync(coachStyles.cssText);
    root.adoptedStyleSheets = [...sheets].toSpliced(gameStyles.length, 0, this.#sheet);
  }
}
