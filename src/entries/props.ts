import type { TicTacToeElement, TicTacToeEventMap } from './element.js';
import type { SettingName } from '../settings/table.js';
import type { TicTacToeRoomElement } from '../online/client/room-element.js';
import type { RoomAttentionDetail, RoomChangeDetail } from '../online/client/types.js';

interface Tags {
  'tic-tac-toe': {
    settings: Pick<TicTacToeElement, SettingName>;
    events: TicTacToeEventMap;
  };
  'tic-tac-toe-room': {
    settings: Pick<TicTacToeRoomElement, 'server' | 'room' | 'name' | 'href' | 'messages'>;
    // The board's events bubble up to the room.
    events: TicTacToeEventMap & {
      'room-change': CustomEvent<RoomChangeDetail>;
      'room-attention': CustomEvent<RoomAttentionDetail>;
    };
  };
}

type Hyphenated<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Hyphenated<Rest>}`
  : '';

type OrText<Value> = Value extends number ? Value | `${number}` : Value;

/** Hyphenated names only: they work both before and after the element is defined. */
type Attributes<Settings> = {
  [Name in keyof Settings as Hyphenated<Name>]?:
    OrText<Settings[Name]> | (Name extends 'labels' ? string : never) | null | undefined;
};

type Listeners<Events, Prefix extends string> = {
  [Type in keyof Events & string as `${Prefix}${Type}`]?:
    ((event: Events[Type]) => void) | undefined;
};

/**
 * What a template may write on a tag, besides what any element takes.
 * A listener's name is `Prefix` and then the event's, as in `ongame-over`.
 */
export type TicTacToeProps<
  Tag extends keyof Tags = 'tic-tac-toe',
  Prefix extends string = 'on',
> = Attributes<Tags[Tag]['settings']> & Listeners<Tags[Tag]['events'], Prefix>;
