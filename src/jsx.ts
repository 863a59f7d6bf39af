import type * as React from 'react';
import type { TicTacToeElement, TicTacToeEventMap } from './element.js';
import type { SettingName } from './match/settings.js';

type Hyphenated<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Hyphenated<Rest>}`
  : '';

type OrText<Value> = Value extends number ? Value | `${number}` : Value;

/** Hyphenated names only: they work both before and after the element is defined. */
type SettingProps = {
  [Name in SettingName as Hyphenated<Name>]?:
    OrText<TicTacToeElement[Name]> | (Name extends 'labels' ? string : never);
};

type CommonProps = React.HTMLAttributes<TicTacToeElement> & React.ClassAttributes<TicTacToeElement>;

type EventProps = {
  [Type in keyof TicTacToeEventMap as `on${Type}`]?: (event: TicTacToeEventMap[Type]) => void;
};

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace JSX {
    interface IntrinsicElements {
      'tic-tac-toe': CommonProps & SettingProps & EventProps;
    }
  }
}
