// A room as the database holds it. It keeps moves, not machine state, so it outlives the machine.
import { progressOf } from '../../machine/context.js';
import type { Progress } from '../../machine/types.js';
import { isMark } from '../../rules/board.js';
import { SEATS, snapshotOf } from '../room.js';
import type { Room } from '../room.js';
import { isCount, readRules } from './messages.js';

export interface RoomRecord extends Omit<Room, 'id' | 'version' | 'snapshot'> {
  readonly match: Progress;
}

export function writeRecord(room: Room): RoomRecord {
  const { step, round, rules, players, wasJoined, offer, news, snapshot } = room;
  const match = progressOf(snapshot.context);
  const { changedAt, left, claims, declined, untold } = room;
  const seating = { players, wasJoined, left, claims, declined, untold };
  return { step, round, rules, changedAt, ...seating, offer, news, match };
}

/** Throws if the record is damaged. */
export function readRecord(id: string, version: number, { match, ...record }: RoomRecord): Room {
  const { step, round, rules, players } = record;
  const { opener, moves, score } = match;
  const isWhole =
    readRules(rules) &&
    isMark(opener) &&
    Array.isArray(moves) &&
    [step, round, score.X, score.O, score.ties].every(isCount) &&
    SEATS.map((seat) => players[seat]).every(
      (player) =>
        player === null || (Array.isArray(player.keys) && typeof player.name === 'string'),
    );
  if (!isWhole) throw new Error('A field is missing or wrong.');
  const snapshot = snapshotOf(rules, match);
  // XState reports an illegal move in the snapshot, and does not throw.
  if (snapshot.status === 'error') throw snapshot.error;
  return { ...record, id, version, snapshot };
}
