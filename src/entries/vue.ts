import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { TicTacToeElement } from './element.js';
import type { TicTacToeProps } from './props.js';
import type { TicTacToeRoomElement } from './room.js';

type CamelCase<Name> = Name extends `${infer First}-${infer Rest}`
  ? `${First}${Capitalize<CamelCase<Rest>>}`
  : Name;

type Listener = `on-${string}`;

type Emits<Props> = {
  [Name in keyof Props as Name extends `on-${infer Type}` ? Type : never]-?: NonNullable<
    Props[Name]
  >;
};

/**
 * Vue checks a custom element as a component. It would take `@gameOver` for `@game-over`, though
 * only the second fires, so the first is declared too, as an event that no listener fits.
 */
type AsComponent<Element, Props> = new () => Element & {
  $props: HTMLAttributes &
    PublicProps & { [Name in Exclude<keyof Props, Listener> as CamelCase<Name>]?: Props[Name] };
  $emit: EmitFn<Emits<Props>> & Record<CamelCase<keyof Emits<Props>>, false>;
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
