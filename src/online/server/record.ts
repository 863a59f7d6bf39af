// A room as the database holds it. It keeps moves, not machine state, so it outlives the machine.
import { progressOf } from '../../machine/context.js';
import type { Progress } from '../../machine/types.js';
import { isMark } from '../../rules/board.js';
import type { Mark } from '../../rules/board.js';
import type { RoomSummary } from '../protocol.js';
import { namesOf, SEATS, snapshotOf } from '../room.js';
import type { Player, Room } from '../room.js';
import { isCount, readRules } from './messages.js';

export interface RoomRecord extends Omit<Room, 'id' | 'version' | 'snapshot'> {
  readonly match: Progress;
  /** Kept so that a list of games replays none. */
  readonly turn: Mark | null;
}

export function recordOf(room: Room): RoomRecord {
  const { step, round, rules, players, wasJoined, changedAt, offer, news } = room;
  const { left, claims, declined, untold, snapshot } = room;
  return {
    step,
    round,
    rules,
    players,
    wasJoined,
    changedAt,
    offer,
    news,
    left,
    claims,
    declined,
    untold,
    match: progressOf(snapshot.context),
    turn: snapshot.context.game.turn,
  };
}

const isPlayer = ({ name, account, keys }: Player): boolean =>
  typeof name === 'string' &&
  (account === null || typeof account === 'string') &&
  Array.isArray(keys);

/** Throws if the record is damaged. It does not look at the moves. */
export function checkRecord(record: RoomRecord): RoomRecord {
  const { step, round, rules, players, left, claims, declined, untold } = record;
  const { opener, moves, score } = record.match;
  const isWhole =
    readRules(rules) &&
    isMark(opener) &&
    [moves, left, claims, declined, untold].every(Array.isArray) &&
    [step, round, score.X, score.O, score.ties].every(isCount) &&
    SEATS.map((seat) => players[seat]).every((player) => player === null || isPlayer(player));
  if (!isWhole) throw new Error('A field is missing or wrong.');
  return record;
}

/** Replays the game, and throws if it is illegal. */
export function roomOf(id: string, version: number, record: RoomRecord): Room {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- the snapshot has the turn
  const { match, turn, ...rest } = record;
  const snapshot = snapshotOf(record.rules, match);
  // XState reports an illegal move in the snapshot, and does not throw.
  if (snapshot.status === 'error') throw snapshot.error;
  return { ...rest, id, version, snapshot };
}

export function summaryOf(room: string, record: RoomRecord, seat: Mark | null): RoomSummary {
  const { rules, turn, match, changedAt } = record;
  return { room, seat, names: namesOf(record), rules, turn, score: match.score, changedAt };
}
