import type { Mark } from '../../rules/board.js';
import type { Game } from '../../rules/game.js';
import type { Action, Presence, Refusal, Reply, RoomRules, RoomView } from '../protocol.js';

export type RoomState =
  | 'local'
  | 'connecting'
  | 'invited'
  | 'waiting'
  | 'playing'
  | 'watching'
  | 'reconnecting'
  | 'refused';

export interface RoomChangeDetail {
  /** The room's id. */
  readonly room: string | null;
  readonly state: RoomState;
  readonly seat: Mark | null;
}

export interface RoomAttentionDetail {
  /** What the friend has done. An `answer` is to this player's request. */
  readonly reason: 'join' | 'move' | 'request' | 'answer' | 'end';
}

/** A sentence that stands for a few seconds. */
export type Remark = 'copied' | 'notCopied' | 'youLeft' | 'youLeftUnsent' | 'restored';

/** A room to open, or to create. */
export interface Target {
  /** The server's address, as the page wrote it. */
  readonly server: string;
  readonly id?: string;
  /** What to ask for while there is no `id`. */
  readonly request?: { readonly rules: RoomRules; readonly name: string };
}

export interface RoomContext {
  readonly target: Target;
  /** The last view that the server has sent. */
  readonly room?: RoomView;
  readonly presence?: Presence;
  /** What this visitor has done, and the server has not yet answered. */
  readonly unanswered: readonly Action[];
  /** Whether the answer to the latest action is slow to come. */
  readonly isOverdue?: boolean;
  /** Whether the room's news is from before this visitor came. */
  readonly isNewsOld?: boolean;
  readonly trouble?: Refusal | 'unreachable';
  readonly remark?: Remark;
}

/** What the socket tells the chart. */
export type SocketEvent =
  | { type: 'OPENED'; room: RoomView }
  | { type: 'CHANGED'; room: RoomView }
  | { type: 'PRESENCE'; presence: Presence }
  | { type: 'ANSWERED'; action: Action; reply: Reply }
  /** With no `refusal`, the connection has failed. */
  | { type: 'FAILED'; refusal?: Refusal };

export type RoomEvent =
  | SocketEvent
  | { type: 'ENTER'; target: Target }
  | { type: 'LEAVE' }
  | { type: 'LEFT'; remark: Remark }
  | { type: 'OVERDUE' }
  | { type: 'MOVE'; game: Game }
  | { type: 'ACT'; action: Action }
  | { type: 'REMARK'; remark?: Remark }
  | { type: 'PAUSE' }
  | { type: 'RESUME' };
