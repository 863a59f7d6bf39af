// Reads what earlier releases stored: the records of schema 1, and rooms.json before them.
import { existsSync, readFileSync } from 'node:fs';
import { replay } from '../../machine/context.js';
import type { Progress } from '../../machine/types.js';
import { otherMark } from '../../rules/board.js';
import type { Mark } from '../../rules/board.js';
import type { News } from '../protocol.js';
import { expiryOf } from '../room.js';
import type { Player, Room } from '../room.js';
import { describe, log } from './log.js';
import { keyOf } from './identity.js';
import { isRoomId } from './messages.js';
import { checkRecord, roomOf } from './record.js';
import type { RoomRecord } from './record.js';

type Unchanged = 'step' | 'round' | 'rules' | 'wasJoined' | 'offer' | 'match';

interface RecordOfSchema1 extends Pick<RoomRecord, Unchanged> {
  readonly players: Record<Mark, { key: string; name: string } | null>;
  readonly news: News | { kind: 'resigned' | 'freed'; by: Mark } | null;
}

/** A stored record of any schema, as today's. */
export function upgradeRecord(record: RoomRecord | RecordOfSchema1, expiresAt: number): RoomRecord {
  if ('changedAt' in record) return record;
  const lifetime = expiryOf({ wasJoined: record.wasJoined, changedAt: 0 });
  return fromSchema1(record, expiresAt - lifetime);
}

function fromSchema1(record: RecordOfSchema1, changedAt: number): RoomRecord {
  const { round, players, news, match } = record;
  const playerOf = (old: (typeof players)[Mark]): Player | null =>
    old && { name: old.name, account: null, keys: [old.key] };
  const mover = match.moves.length % 2 ? otherMark(match.opener) : match.opener;
  return {
    ...record,
    ...{ changedAt, left: [], claims: [], declined: [], untold: [] },
    players: { X: playerOf(players.X), O: playerOf(players.O) },
    news: news?.kind === 'resigned' || news?.kind === 'freed' ? null : (news as News | null),
    // Once the game on the board is over, the score counts it too.
    turn: gamesScored(match) < round ? mover : null,
  };
}

const gamesScored = ({ score }: Progress): number => score.X + score.O + score.ties;

/** `players` holds each one's `ttt-player` cookie. */
type Entry = readonly [
  id: string,
  room: { players: Record<Mark, string | null>; match: Progress; rematch: Mark | null },
];

/** The rooms of a rooms.json. Its name is common, so it may be another program's file. */
export function readRoomsFile(file: string): Room[] {
  if (!existsSync(file)) return [];
  try {
    const entries: unknown = JSON.parse(readFileSync(file, 'utf8').trim());
    if (!Array.isArray(entries) || (entries.length && !entries.some(hasRoomId))) {
      throw new Error('It holds no rooms of this game.');
    }
    return entries.flatMap((entry, index) => {
      try {
        return fromEntry(entry);
      } catch (error) {
        log(`Room ${index + 1} of ${file} cannot be read: ${describe(error)}`);
        return [];
      }
    });
  } catch (error) {
    log(`${file} is left alone, and no room is taken from it: ${describe(error)}`);
    return [];
  }
}

const hasRoomId = (entry: unknown): boolean => Array.isArray(entry) && isRoomId(entry[0]);

function fromEntry([id, { players, match, rematch }]: Entry): Room {
  const rules = { variant: 'classic', size: 3, winLength: 3 } as const;
  const playerOf = (cookie: string | null): RecordOfSchema1['players'][Mark] =>
    cookie ? { key: keyOf(cookie), name: '' } : null;
  const record: RecordOfSchema1 = {
    step: 0,
    round: gamesScored(match) + (replay(rules, match.opener, match.moves).turn ? 1 : 0),
    rules,
    players: { X: playerOf(players.X), O: playerOf(players.O) },
    wasJoined: !!players.O,
    offer: rematch ? { kind: 'rematch', by: rematch } : null,
    news: null,
    match,
  };
  return roomOf(id, 1, checkRecord(fromSchema1(record, Date.now())));
}
