import type { HTMLAttributes, PublicProps } from 'vue';
import type { TicTacToeElement } from './element.js';
import type { TicTacToeProps } from './props.js';
import type { TicTacToeRoomElement } from './room.js';

type CamelCase<Name> = Name extends `${infer First}-${infer Rest}`
  ? `${First}${Capitalize<CamelCase<Rest>>}`
  : Name;

/** Vue checks a custom element as a component, and `@game-over` as its prop `onGameOver`. */
type AsComponent<Element, Props> = new () => Element & {
  $props: HTMLAttributes & PublicProps & { [Name in keyof Props as CamelCase<Name>]: Props[Name] };
};

declare module 'vue' {
  interface GlobalComponents {
    'tic-tac-toe': AsComponent<TicTacToeElement, TicTacToeProps<'tic-tac-toe', 'on-'>>;
    'tic-tac-toe-room': AsComponent<
      TicTacToeRoomElement,
      TicTacToeProps<'tic-tac-toe-room', 'on-'>
    >;
  }
}
