// What a page and the server say to each other, over Socket.IO.
import type { Progress, Score } from '../machine/types.js';
import type { Mark } from '../rules/board.js';
import type { Variant } from '../rules/variants.js';

export const DEFAULT_PATH = '/rooms';

/** In characters (code points). */
export const MAX_PLAYER_NAME = 40;

/** How many rooms one `games` message may ask about. */
export const MAX_GAMES = 10;

/** Sent once, on connecting. A seat with no account belongs to whoever knows one of its secrets. */
export interface Auth {
  /** 32 hexadecimal digits. */
  readonly secret: string;
}

export interface RoomRules {
  readonly variant: Variant;
  readonly size: number;
  readonly winLength: number;
}

/** `null` for a free seat, and `''` for a player who gave no name. */
export type Names = Readonly<Record<Mark, string | null>>;

/** What one player has asked of the other. */
export interface Offer {
  readonly kind: 'rematch' | 'takeback';
  readonly by: Mark;
  /** Only for a rematch with other rules. */
  readonly rules?: RoomRules;
}

/** A browser's request to hold a seat beside those that do. */
export interface Claim {
  readonly id: number;
  readonly seat: Mark;
}

/** The last thing that a player did. The next move replaces it. */
export interface News {
  /** `lapsed`: a move has ended the request for a takeback. */
  readonly kind: 'joined' | 'declined' | 'lapsed' | Offer['kind'];
  /** For a rematch or a takeback, the player who asked for it. */
  readonly by: Mark;
}

/** A whole room, as one visitor may see it. */
export interface RoomView {
  readonly id: string;
  /** Rises with every change. It falls only when a backup is restored. */
  readonly version: number;
  /** The place in the match. It rises with each move, takeback, resignation and new game. */
  readonly step: number;
  /** Counts the games from 1. */
  readonly round: number;
  readonly rules: RoomRules;
  readonly match: Progress;
  readonly names: Names;
  /** Stands until the other player answers, anyone moves, or the asker leaves. */
  readonly offer: Offer | null;
  readonly news: News | null;
  /** The players who pressed Leave, and have not come back. */
  readonly left: readonly Mark[];
  /** When the room goes, unless it changes before then. In milliseconds since 1970. */
  readonly expiresAt: number;

  /** This visitor's seat. */
  readonly seat: Mark | null;
  /** Only on a site with accounts. `null` for a visitor who is not signed in. */
  readonly account?: { readonly name: string } | null;
  /** Oldest first. A player sees them all, and anyone else only their own. */
  readonly claims: readonly Claim[];
  /** The seats that this visitor may claim. */
  readonly claimable: readonly Mark[];
  /** Whether this visitor's claim was declined. */
  readonly wasDeclined: boolean;
  /** Whether another browser has been let into this visitor's seat since they last played. */
  readonly wasShared: boolean;
}

/** A room in a list of games. */
export interface RoomSummary {
  /** The room's id. */
  readonly room: string;
  readonly seat: Mark | null;
  readonly names: Names;
  readonly rules: RoomRules;
  /** `null` once the game is over. */
  readonly turn: Mark | null;
  readonly score: Score;
  /** In milliseconds since 1970. */
  readonly changedAt: number;
}

/** Whether each seat's player is connected. */
export type Presence = Readonly<Record<Mark, boolean>>;

/** Each is safe to send twice. One with a `step` counts only at that step, so it may be late too. */
export type Action =
  /** From a player who has a seat, `join` says that they are back. */
  | { readonly type: 'join' | 'rename'; readonly name: string }
  | { readonly type: 'leave' }
  | { readonly type: 'move'; readonly step: number; readonly cell: number }
  /** Asks for a rematch, or agrees to the one on offer if that has the same rules. */
  | { readonly type: 'rematch'; readonly step: number; readonly rules?: RoomRules }
  | { readonly type: 'takeback' | 'accept' | 'decline' | 'resign'; readonly step: number }
  | { readonly type: 'claim'; readonly seat: Mark }
  /** Answers the claim with this id. */
  | { readonly type: 'admit' | 'deny'; readonly claim: number };

/**
 * - `no-room`: no such room, or it has expired or cannot be read.
 * - `full`: the room takes no more connections.
 * - `sign-in`: on a site with accounts, only a visitor who is signed in may start a room.
 * - `too-fast`: this connection has sent too many messages.
 * - `refused`: the message is malformed, or not allowed as the room stands.
 * - `fault`: the server failed. Trying again may help.
 */
export type Refusal = 'no-room' | 'full' | 'sign-in' | 'too-fast' | 'refused' | 'fault';

/** A refused action comes back with the room as it stands, where that is known. */
export type Reply =
  | { readonly room: RoomView; readonly refusal?: undefined }
  | { readonly room?: RoomView; readonly refusal: Refusal };

export type GamesReply =
  | { readonly games: readonly RoomSummary[]; readonly refusal?: undefined }
  | { readonly refusal: Refusal };

/**
 * A connection is in one room: the first that it has created or opened. A page believes the view
 * that came last, whatever its version, so the server makes each view at the moment of sending it.
 */
export interface ToServer {
  create(request: { rules: RoomRules; name: string }, answer: (reply: Reply) => void): void;
  /** Takes no seat. A page repeats it every few seconds, in case it has missed any news. */
  open(id: string, answer: (reply: Reply) => void): void;
  act(action: Action, answer: (reply: Reply) => void): void;
  /** Sums up those of these rooms that still exist, and enters none. */
  games(ids: readonly string[], answer: (reply: GamesReply) => void): void;
}

export interface ToPage {
  /** Someone else has changed the room. */
  room(room: RoomView): void;
  /** Follows `create` and the first `open`, and any change of who is there. */
  presence(presence: Presence): void;
}
