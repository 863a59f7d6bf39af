import { TicTacToeElement } from './element.js';

export * from './element.js';

TicTacToeElement.define();

declare global {
  interface HTMLElementTagNameMap {
    'tic-tac-toe': TicTacToeElement;
  }
}
