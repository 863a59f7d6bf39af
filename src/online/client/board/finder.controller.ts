import type { ReactiveController, ReactiveElement } from 'lit';
import type { TicTacToeElement } from '../../../element/tic-tac-toe-element.js';

// Not `instanceof`: the page may have loaded the board from a script of its own.
const isBoard = (element: Element): element is TicTacToeElement =>
  'actor' in element && 'winLength' in element;

/** Finds the board in the host, under any tag name, also if it is added or defined later. */
export class BoardFinder implements ReactiveController {
  board?: TicTacToeElement;
  readonly #host: ReactiveElement;
  #observer?: MutationObserver;

  constructor(host: ReactiveElement) {
    (this.#host = host).addController(this);
  }

  hostConnected(): void {
    this.#observer ??= new MutationObserver(this.#lookAgain);
    this.#observer.observe(this.#host, { childList: true, subtree: true });
  }

  hostUpdate(): void {
    const inside = [...this.#host.querySelectorAll('*')];
    this.board = inside.find(isBoard);
    for (const { localName: name } of this.board ? [] : inside) {
      if (name.includes('-') && !customElements.get(name))
        customElements.whenDefined(name).then(this.#lookAgain);
    }
  }

  readonly #lookAgain = (): void => this.#host.requestUpdate();
}
