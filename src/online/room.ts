// The rules of a room: seats, claims and offers. The game itself is judged by gameMachine.
import { initialTransition, transition } from 'xstate';
import { progressOf } from '../machine/context.js';
import { gameMachine } from '../machine/machine.js';
import type { GameSnapshot } from '../machine/machine.js';
import type { GameEvent, Progress } from '../machine/types.js';
import { otherMark } from '../rules/board.js';
import type { Mark } from '../rules/board.js';
import type { Action, Claim, Names, Presence, RoomRules, RoomView } from './protocol.js';

export const SEATS = ['X', 'O'] as const;

const DAY_MS = 24 * 60 * 60_000;
/** No key is ever dropped to make way for another, or claims could push a player out. */
const MAX_KEYS = 20;
const MAX_CLAIMS = 5;
const MAX_DECLINED = 20;

/** A member of the host's site. */
export interface Account {
  readonly id: string;
  readonly name: string;
}

/** Who is on a connection. */
export interface Identity {
  /** The hashes of the browser's secrets. A seat is taken or claimed with the first. */
  readonly keys: readonly [string, ...string[]];
  /** Only on a site with accounts. `null` for a visitor who is not signed in. */
  readonly account?: Account | null;
}

/** A seat belongs either to an account or to some browsers. */
export interface Player {
  readonly name: string;
  /** The account's id. */
  readonly account: string | null;
  /** One for each browser. */
  readonly keys: readonly string[];
}

type Shared = 'id' | 'version' | 'step' | 'round' | 'rules' | 'offer' | 'news' | 'left';

/** Immutable. Each change makes a new room, with the next version. */
export interface Room extends Pick<RoomView, Shared> {
  readonly players: Readonly<Record<Mark, Player | null>>;
  /** Whether anyone has ever accepted the invitation. */
  readonly wasJoined: boolean;
  /** In milliseconds since 1970. */
  readonly changedAt: number;
  readonly claims: readonly (Claim & { readonly key: string })[];
  /** The keys that may make no claim until the next game. */
  readonly declined: readonly string[];
  /** The keys whose seat another browser has been let into since they last played. */
  readonly untold: readonly string[];
  readonly snapshot: GameSnapshot;
}

/** A game that has ended, as the server judged it. */
export interface FinishedGame {
  /** The room's id. */
  readonly room: string;
  /** Counts the room's games from 1. */
  readonly round: number;
  readonly rules: RoomRules;
  readonly names: Names;
  /** The id of each seat's account, or `null` where it has none. */
  readonly players: Readonly<Record<Mark, string | null>>;
  readonly opener: Mark;
  readonly moves: readonly number[];
  /** `null` for a tie. */
  readonly winner: Mark | null;
  /** Whether the loser resigned. */
  readonly resigned: boolean;
}

/** The room after an action: the same object if nothing changed. `null` if it is not allowed. */
export type Outcome = { readonly room: Room; readonly finished?: FinishedGame } | null;

/** What an action changes. `null` if it is not allowed. */
type Changes = Partial<Room> | null;

const NOTHING: Changes = {};

/** Throws if the rules or the moves are illegal. */
export const snapshotOf = (rules: RoomRules, progress?: Progress): GameSnapshot =>
  initialTransition(gameMachine, { rules: { ...rules, firstPlayer: 'alternate' }, progress })[0];

export const memberOf = ({ id, name }: Account): Player => ({ name, account: id, keys: [] });

/** This visitor in a seat, or `null` if they must sign in first. An account brings its own name. */
export const playerOf = ({ keys, account }: Identity, name: string): Player | null =>
  account === undefined ? { name, account: null, keys: [keys[0]] } : account && memberOf(account);

/** An invitation has only X. */
export const newRoom = (
  id: string,
  rules: RoomRules,
  players: Room['players'],
  now: number,
): Room => ({
  id,
  version: 1,
  step: 0,
  round: 1,
  rules,
  players,
  wasJoined: !!players.O,
  changedAt: now,
  offer: null,
  news: null,
  left: [],
  claims: [],
  declined: [],
  untold: [],
  snapshot: snapshotOf(rules),
});

export const expiryOf = (room: Pick<Room, 'changedAt' | 'wasJoined'>): number =>
  room.changedAt + (room.wasJoined ? 30 : 1) * DAY_MS;

export const seatOf = ({ players }: Pick<Room, 'players'>, who: Identity): Mark | null =>
  SEATS.find((seat) => who.account && players[seat]?.account === who.account.id) ??
  SEATS.find((seat) => isAmong(who, players[seat]?.keys)) ??
  null;

/** Names each field, so that no key and no account's id can slip out to a visitor. */
export function viewOf(room: Room, who: Identity): RoomView {
  const { id, version, step, round, rules, offer, news, left } = room;
  const seat = seatOf(room, who);
  const claims = room.claims.filter(({ key }) => seat || isAmong(who, [key]));
  return {
    id,
    version,
    step,
    round,
    rules,
    offer,
    news,
    left,
    seat,
    match: progressOf(room.snapshot.context),
    names: namesOf(room),
    expiresAt: expiryOf(room),
    account: who.account && { name: who.account.name },
    claims: claims.map(({ id, seat }) => ({ id, seat })),
    claimable: seat || claims.length ? [] : SEATS.filter((mark) => mayClaim(room, who, mark)),
    wasDeclined: !seat && isAmong(who, room.declined),
    wasShared: isAmong(who, room.untold),
  };
}

export function act(
  room: Room,
  who: Identity,
  action: Action,
  presence: Presence,
  now: number,
): Outcome {
  const seat = seatOf(room, who);
  const changes = seat ? byPlayer(room, who, seat, action, presence) : byWatcher(room, who, action);
  if (!changes) return null;
  if (changes === NOTHING) return { room };
  // Whoever moves, asks or answers has seen the room, and so has been told.
  const untold = room.untold.filter((key) => !('step' in action && who.keys.includes(key)));
  const next = { ...room, untold, ...changes, version: room.version + 1, changedAt: now };
  const hasEnded = room.snapshot.context.game.turn && !next.snapshot.context.game.turn;
  return hasEnded ? { room: next, finished: finishedGame(next) } : { room: next };
}

function byWatcher(room: Room, who: Identity, action: Action): Changes {
  const claims = room.claims.filter(({ key }) => !isAmong(who, [key]));
  const hasClaim = claims.length < room.claims.length;
  switch (action.type) {
    case 'join': {
      const seat = SEATS.find((mark) => !room.players[mark]);
      const player = playerOf(who, action.name);
      if (!seat || !player) return player && NOTHING;
      const players = { ...room.players, [seat]: player };
      return { players, claims, wasJoined: true, news: { kind: 'joined', by: seat } };
    }
    case 'claim':
      if (hasClaim) return NOTHING;
      if (!mayClaim(room, who, action.seat)) return null;
      return { claims: [...claims, { id: room.version, seat: action.seat, key: who.keys[0] }] };
    case 'leave':
      return hasClaim ? { claims } : NOTHING;
    default:
      return null;
  }
}

function byPlayer(
  room: Room,
  who: Identity,
  seat: Mark,
  action: Action,
  presence: Presence,
): Changes {
  if ('step' in action && action.step !== room.step) return NOTHING;
  const { left, offer } = room;
  switch (action.type) {
    case 'join':
      return left.includes(seat) ? { left: left.filter((mark) => mark !== seat) } : NOTHING;
    case 'leave':
      if (left.includes(seat) && offer?.by !== seat) return NOTHING;
      return { left: [...new Set([...left, seat])], offer: offer?.by === seat ? null : offer };
    case 'rename':
      return rename(room, seat, room.players[seat]!.account ? who.account!.name : action.name);
    case 'move':
      return move(room, seat, action.cell);
    case 'resign':
      return advance(room, { type: 'RESIGN', mark: seat });
    case 'rematch':
      return askRematch(room, seat, action.rules);
    case 'takeback':
      return askTakeback(room, seat);
    case 'accept':
    case 'decline':
      return answerOffer(room, seat, action.type === 'accept');
    case 'claim':
      return NOTHING;
    case 'admit':
    case 'deny': {
      const claim = room.claims.find(({ id }) => id === action.claim);
      if (!claim) return NOTHING;
      if (claim.seat !== seat && presence[claim.seat]) return null;
      return answerClaim(room, claim, action.type === 'admit');
    }
  }
}

function mayClaim(room: Room, who: Identity, seat: Mark): boolean {
  const player = room.players[seat];
  if (!player || player.account !== null || who.account === null) return false;
  const hasPlace =
    room.claims.length < MAX_CLAIMS && player.keys.length + room.claims.length < MAX_KEYS;
  return hasPlace && !isAmong(who, room.declined);
}

function answerClaim(room: Room, claim: Room['claims'][number], isAdmitted: boolean): Changes {
  const claims = room.claims.filter((other) => other !== claim);
  if (!isAdmitted) return { claims, declined: [...room.declined, claim.key].slice(-MAX_DECLINED) };
  const player = room.players[claim.seat]!;
  return {
    claims,
    players: { ...room.players, [claim.seat]: { ...player, keys: [...player.keys, claim.key] } },
    untold: [...new Set([...room.untold, ...player.keys])],
  };
}

function rename({ players }: Room, seat: Mark, name: string): Changes {
  const player = players[seat]!;
  return player.name === name ? NOTHING : { players: { ...players, [seat]: { ...player, name } } };
}

function move(room: Room, seat: Mark, cell: number): Changes {
  if (room.snapshot.context.game.turn !== seat) return null;
  const news = room.offer && ({ kind: 'lapsed', by: room.offer.by } as const);
  return advance(room, { type: 'PLAY', cell }, { news });
}

function askTakeback({ offer, snapshot }: Room, seat: Mark): Changes {
  const { turn, moves } = snapshot.context.game;
  if (!moves.length || turn !== otherMark(seat)) return null;
  return offer ? NOTHING : { offer: { kind: 'takeback', by: seat }, news: null };
}

function askRematch(room: Room, seat: Mark, rules = room.rules): Changes {
  const { offer, snapshot } = room;
  if (snapshot.context.game.turn) return null;
  if (offer) {
    const isAgreed = offer.by !== seat && isSameRules(offer.rules ?? room.rules, rules);
    return isAgreed ? answerOffer(room, seat, true) : NOTHING;
  }
  const other = !isSameRules(rules, room.rules) && { rules };
  return { offer: { kind: 'rematch', by: seat, ...other }, news: null };
}

function answerOffer(room: Room, seat: Mark, isAccepted: boolean): Changes {
  if (!room.offer) return NOTHING;
  const { kind, by, rules = room.rules } = room.offer;
  if (by === seat) return null;
  if (!isAccepted) return { offer: null, news: { kind: 'declined', by: seat } };
  if (kind === 'takeback') return advance(room, { type: 'UNDO' }, { news: { kind, by } });
  const { opener, score } = room.snapshot.context;
  return {
    ...{ rules, round: room.round + 1, step: room.step + 1 },
    ...{ offer: null, news: { kind, by }, declined: [] },
    snapshot: snapshotOf(rules, { opener: otherMark(opener), moves: [], score }),
  };
}

/** Takes the game one step on, if its chart allows that. Any offer ends. */
function advance(room: Room, event: GameEvent, changes?: Changes): Changes {
  if (!room.snapshot.can(event)) return null;
  const [snapshot] = transition(gameMachine, room.snapshot, event);
  return { snapshot, step: room.step + 1, offer: null, news: null, ...changes };
}

const isAmong = (who: Identity, keys: readonly string[] = []): boolean =>
  who.keys.some((key) => keys.includes(key));

const isSameRules = (a: RoomRules, b: RoomRules): boolean =>
  a.variant === b.variant && a.size === b.size && a.winLength === b.winLength;

export const namesOf = ({ players: { X, O } }: Pick<Room, 'players'>): Names => ({
  X: X && X.name,
  O: O && O.name,
});

function finishedGame(room: Room): FinishedGame {
  const { id, round, rules, players, snapshot } = room;
  const { opener, moves, resigned } = progressOf(snapshot.context);
  return {
    ...{ room: id, round, rules: { ...rules }, names: namesOf(room), opener, moves },
    players: { X: players.X?.account ?? null, O: players.O?.account ?? null },
    winner: snapshot.context.game.winner,
    resigned: !!resigned,
  };
}
