import './index.js';
import { TicTacToeRoomElement } from './online/client/room-element.js';

export { TicTacToeRoomElement };
export type { RoomMessages } from './locales/room/en.js';

if (globalThis.customElements && !customElements.get('tic-tac-toe-room'))
  customElements.define('tic-tac-toe-room', TicTacToeRoomElement);

declare global {
  interface HTMLElementTagNameMap {
    'tic-tac-toe-room': TicTacToeRoomElement;
  }
}
