import type * as Svelte from 'svelte/elements';
import type { TicTacToeElement } from './element.js';
import type { TicTacToeProps } from './props.js';
import type { TicTacToeRoomElement } from './room.js';

/** Svelte takes both `ongame-over` and the older `on:game-over`. */
type Prefix = 'on' | 'on:';

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'tic-tac-toe': Svelte.HTMLAttributes<TicTacToeElement> & TicTacToeProps<'tic-tac-toe', Prefix>;
    'tic-tac-toe-room': Svelte.HTMLAttributes<TicTacToeRoomElement> &
      TicTacToeProps<'tic-tac-toe-room', Prefix>;
  }
}
