import './index.js';
import { TicTacToeRoomElement } from '../online/client/room-element.js';
import type { RoomAttentionDetail, RoomChangeDetail } from '../online/client/types.js';

export { TicTacToeRoomElement };
export type { RoomMessages } from '../locales/room/en.js';
export type { RoomAttentionDetail, RoomChangeDetail, RoomState } from '../online/client/types.js';

if (globalThis.customElements && !customElements.get('tic-tac-toe-room'))
  customElements.define('tic-tac-toe-room', TicTacToeRoomElement);

declare global {
  interface HTMLElementTagNameMap {
    'tic-tac-toe-room': TicTacToeRoomElement;
  }
  interface GlobalEventHandlersEventMap {
    'room-change': CustomEvent<RoomChangeDetail>;
    'room-attention': CustomEvent<RoomAttentionDetail>;
  }
}
