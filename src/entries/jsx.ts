import type * as React from 'react';
import type { TicTacToeElement } from './element.js';
import type { TicTacToeProps } from './props.js';
import type { TicTacToeRoomElement } from './room.js';

type CommonProps<Element> = React.HTMLAttributes<Element> & React.ClassAttributes<Element>;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace JSX {
    interface IntrinsicElements {
      'tic-tac-toe': CommonProps<TicTacToeElement> & TicTacToeProps;
      'tic-tac-toe-room': CommonProps<TicTacToeRoomElement> & TicTacToeProps<'tic-tac-toe-room'>;
    }
  }
}
