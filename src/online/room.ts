// The rules of a room: seats, offers and resigning. The game itself is judged by gameMachine.
import { initialTransition, transition } from 'xstate';
import { progressOf } from '../machine/context.js';
import { gameMachine } from '../machine/machine.js';
import type { GameSnapshot } from '../machine/machine.js';
import type { GameEvent, Progress } from '../machine/types.js';
import { otherMark } from '../rules/board.js';
import type { Mark } from '../rules/board.js';
import type { Action, OfferKind, Presence, RoomRules, RoomView } from './protocol.js';

export const SEATS = ['X', 'O'] as const;

export interface Player {
  /** The hash of the secret that holds the seat. */
  readonly key: string;
  readonly name: string;
}

/** Immutable. Each change makes a new room, with the next version. */
export interface Room extends Omit<RoomView, 'match' | 'names' | 'seat'> {
  readonly players: Readonly<Record<Mark, Player | null>>;
  /** Whether anyone has ever accepted the invitation. */
  readonly wasJoined: boolean;
  readonly snapshot: GameSnapshot;
}

/** The keys that a visitor holds. A seat is taken with the first. */
export type Keys = readonly [string, ...string[]];

/** A game that has ended, as the server judged it. */
export interface FinishedGame {
  /** The room's id. */
  readonly room: string;
  /** Counts the room's games from 1. */
  readonly round: number;
  readonly rules: RoomRules;
  /** `null` for a free seat, and `''` for a player who gave no name. */
  readonly names: Readonly<Record<Mark, string | null>>;
  readonly opener: Mark;
  readonly moves: readonly number[];
  /** `null` for a tie. */
  readonly winner: Mark | null;
  /** Whether the loser resigned. */
  readonly resigned: boolean;
}

/** The room after an action: the same object if nothing changed. `null` if it is not allowed. */
export type Outcome = { readonly room: Room; readonly finished?: FinishedGame } | null;

/** Throws if the rules or the moves are illegal. */
export const snapshotOf = (rules: RoomRules, progress?: Progress): GameSnapshot =>
  initialTransition(gameMachine, { rules: { ...rules, firstPlayer: 'alternate' }, progress })[0];

/** The one who invites plays X. */
export const newRoom = (id: string, rules: RoomRules, inviter: Player): Room => ({
  id,
  version: 1,
  step: 0,
  round: 1,
  rules,
  players: { X: inviter, O: null },
  wasJoined: false,
  offer: null,
  news: null,
  snapshot: snapshotOf(rules),
});

export const seatOf = ({ players }: Room, keys: Keys): Mark | null =>
  SEATS.find((seat) => keys.some((key) => key === players[seat]?.key)) ?? null;

/** Names each field, so that a key can never slip out to a visitor. */
export function viewOf(room: Room, keys: Keys): RoomView {
  const { id, version, step, round, rules, offer, news, snapshot } = room;
  const [match, names, seat] = [progressOf(snapshot.context), namesOf(room), seatOf(room, keys)];
  return { id, version, step, round, rules, match, names, offer, news, seat };
}

export function act(room: Room, keys: Keys, action: Action, presence: Presence): Outcome {
  const seat = seatOf(room, keys);
  if (action.type === 'join') return seat ? { room } : join(room, keys[0], action.name);
  if (!seat) return null;
  if ('step' in action && action.step !== room.step) return { room };
  switch (action.type) {
    case 'rename':
      return rename(room, seat, action.name);
    case 'move':
      return move(room, seat, action.cell);
    case 'rematch':
    case 'takeback':
      return ask(room, seat, action.type);
    case 'accept':
    case 'decline':
      return answer(room, seat, action.type);
    case 'resign':
      return resign(room, seat);
    case 'free':
      return presence[otherMark(seat)] ? null : free(room, seat);
  }
}

function join(room: Room, key: string, name: string): Outcome {
  const seat = SEATS.find((mark) => !room.players[mark]);
  if (!seat) return { room };
  const players = { ...room.players, [seat]: { key, name } };
  return { room: change(room, { players, wasJoined: true, news: { kind: 'joined', by: seat } }) };
}

function rename(room: Room, seat: Mark, name: string): Outcome {
  const player = room.players[seat]!;
  if (player.name === name) return { room };
  return { room: change(room, { players: { ...room.players, [seat]: { ...player, name } } }) };
}

function free(room: Room, seat: Mark): Outcome {
  if (!room.players[otherMark(seat)]) return { room };
  const players = { ...room.players, [otherMark(seat)]: null };
  return { room: change(room, { players, offer: null, news: { kind: 'freed', by: seat } }) };
}

function move(room: Room, seat: Mark, cell: number): Outcome {
  const event = { type: 'PLAY', cell } as const;
  if (room.snapshot.context.game.turn !== seat || !room.snapshot.can(event)) return null;
  const next = advance(room, event);
  const { turn, winner } = next.snapshot.context.game;
  return turn ? { room: next } : { room: next, finished: finishedGame(next, winner, false) };
}

function ask(room: Room, seat: Mark, kind: OfferKind): Outcome {
  const { turn, moves } = room.snapshot.context.game;
  const hasJustMoved = moves.length > 0 && turn === otherMark(seat);
  if (kind === 'rematch' ? turn : !hasJustMoved) return null;
  // Only a rematch can be wanted by both sides, and then both have agreed to it.
  if (room.offer) return room.offer.by === seat ? { room } : answer(room, seat, 'accept');
  return { room: change(room, { offer: { kind, by: seat } }) };
}

function answer(room: Room, seat: Mark, reply: 'accept' | 'decline'): Outcome {
  const { offer, round } = room;
  if (!offer) return { room };
  if (offer.by === seat) return null;
  if (reply === 'decline') {
    return { room: change(room, { offer: null, news: { kind: 'declined', by: seat } }) };
  }
  return offer.kind === 'rematch'
    ? { room: advance(room, { type: 'RESTART' }, { round: round + 1, news: offer }) }
    : { room: advance(room, { type: 'UNDO' }, { news: offer }) };
}

function resign(room: Room, seat: Mark): Outcome {
  const { rules, game, opener, score } = room.snapshot.context;
  if (!game.turn || !game.moves.length) return null;
  const winner = otherMark(seat);
  const progress = {
    opener: otherMark(opener),
    moves: [],
    score: { ...score, [winner]: score[winner] + 1 },
  };
  const changes = { round: room.round + 1, news: { kind: 'resigned', by: seat } } as const;
  return {
    room: advance(room, { type: 'NEW_MATCH', rules, progress }, changes),
    finished: finishedGame(room, winner, true),
  };
}

const change = (room: Room, changes: Partial<Room>): Room => ({
  ...room,
  ...changes,
  version: room.version + 1,
});

/** Takes the match one step on, which ends any offer. */
function advance(room: Room, event: GameEvent, changes?: Partial<Room>): Room {
  const [snapshot] = transition(gameMachine, room.snapshot, event);
  return change(room, { snapshot, step: room.step + 1, offer: null, news: null, ...changes });
}

const namesOf = ({ players: { X, O } }: Room): RoomView['names'] => ({
  X: X && X.name,
  O: O && O.name,
});

function finishedGame(room: Room, winner: Mark | null, resigned: boolean): FinishedGame {
  const { id, round, rules, snapshot } = room;
  const { opener, moves } = progressOf(snapshot.context);
  const names = namesOf(room);
  return { room: id, round, rules: { ...rules }, names, opener, moves, winner, resigned };
}
