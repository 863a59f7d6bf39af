// What a page and the server say to each other, over Socket.IO.
import type { Progress } from '../machine/types.js';
import type { Mark } from '../rules/board.js';
import type { Variant } from '../rules/variants.js';

export const DEFAULT_PATH = '/rooms';

/** In characters (code points). */
export const MAX_NAME = 40;

/** Sent once, on connecting. A seat belongs to whoever knows its secret. */
export interface Auth {
  /** 32 hexadecimal digits. */
  readonly secret: string;
}

export interface RoomRules {
  readonly variant: Variant;
  readonly size: number;
  readonly winLength: number;
}

export type OfferKind = 'rematch' | 'takeback';

/** The last thing that a player did. A move clears it. */
export interface News {
  readonly kind: 'joined' | 'resigned' | 'declined' | 'freed' | OfferKind;
  readonly by: Mark;
}

/** A whole room, as one visitor may see it. */
export interface RoomView {
  readonly id: string;
  /** Rises with every change, so a page can drop a view that is older than the one it has. */
  readonly version: number;
  /** The place in the match. It rises with each move, takeback and new game, and never repeats. */
  readonly step: number;
  /** Counts the games from 1. */
  readonly round: number;
  readonly rules: RoomRules;
  readonly match: Progress;
  /** `null` for a free seat, and `''` for a player who gave no name. */
  readonly names: Readonly<Record<Mark, string | null>>;
  /** What one player has asked, until the other answers or anyone moves. */
  readonly offer: { readonly kind: OfferKind; readonly by: Mark } | null;
  /** For a rematch or a takeback, `by` is the player who asked for it. */
  readonly news: News | null;
  /** This visitor's seat. */
  readonly seat: Mark | null;
}

/** Whether each seat's player is connected. */
export type Presence = Readonly<Record<Mark, boolean>>;

/** An action with a `step` counts only at that step, so it is safe to send twice, or late. */
export type Action =
  | { readonly type: 'join' | 'rename'; readonly name: string }
  | { readonly type: 'move'; readonly step: number; readonly cell: number }
  | { readonly type: OfferKind | 'accept' | 'decline' | 'resign'; readonly step: number }
  | { readonly type: 'free' };

/**
 * - `no-room`: no such room, or it has expired or cannot be read.
 * - `full`: the room takes no more connections.
 * - `too-fast`: this connection has sent too many messages.
 * - `refused`: the message is malformed, or not allowed as the room stands.
 * - `fault`: the server failed. Trying again may help.
 */
export type Refusal = 'no-room' | 'full' | 'too-fast' | 'refused' | 'fault';

/** A refused action comes back with the room as it stands, where that is known. */
export type Reply =
  | { readonly room: RoomView; readonly refusal?: undefined }
  | { readonly room?: RoomView; readonly refusal: Refusal };

/** A connection is in one room: the first that it has created or opened. */
export interface ToServer {
  create(request: { rules: RoomRules; name: string }, answer: (reply: Reply) => void): void;
  /** Takes no seat. A page repeats it every few seconds, in case it has missed any news. */
  open(id: string, answer: (reply: Reply) => void): void;
  act(action: Action, answer: (reply: Reply) => void): void;
}

export interface ToPage {
  /** Someone else has changed the room. */
  room(room: RoomView): void;
  /** Follows `create` and the first `open`, and any change of who is there. */
  presence(presence: Presence): void;
}
