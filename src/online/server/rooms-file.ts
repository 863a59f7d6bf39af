// Takes in the rooms of a server that kept them in rooms.json. The file is only read.
import { existsSync, readFileSync } from 'node:fs';
import { replay } from '../../machine/context.js';
import type { Progress } from '../../machine/types.js';
import type { Mark } from '../../rules/board.js';
import type { Player, Room } from '../room.js';
import { describe, log } from './log.js';
import { keyOf } from './messages.js';
import { readRecord } from './record.js';
import { Store } from './store.js';

type Entry = readonly [
  id: string,
  room: { players: Record<Mark, string | null>; match: Progress; rematch: Mark | null },
];

export async function importRooms(file: string, database: string): Promise<void> {
  if (!existsSync(file)) return;
  const rooms = readEntries(file).flatMap((entry, index) => {
    try {
      return roomOf(entry);
    } catch (error) {
      log(`Room ${index + 1} of ${file} cannot be read: ${describe(error)}`);
      return [];
    }
  });
  const store = await Store.open(database);
  for (const room of rooms) await store.import(room);
  await store.database.close();
}

function readEntries(file: string): Entry[] {
  try {
    return [...JSON.parse(readFileSync(file, 'utf8'))];
  } catch (cause) {
    throw new Error(`${file} cannot be read. Mend it, or remove it to start afresh.`, { cause });
  }
}

/** The file holds each player's `ttt-player` cookie. */
const playerOf = (cookie: string | null): Player | null =>
  cookie ? { keys: [keyOf(cookie)], account: null, name: '' } : null;

const roomOf = ([id, { players, match, rematch }]: Entry): Room =>
  readRecord(id, 1, {
    step: 0,
    // Once the game on the board is over, the score counts it too.
    round: match.score.X + match.score.O + match.score.ties + (isOver(match) ? 0 : 1),
    rules: RULES,
    players: { X: playerOf(players.X), O: playerOf(players.O) },
    wasJoined: !!players.O,
    offer: rematch ? { kind: 'rematch', by: rematch } : null,
    news: null,
    changedAt: Date.now(),
    left: [],
    claims: [],
    declined: [],
    untold: [],
    match,
  });

const RULES = { variant: 'classic', size: 3, winLength: 3 } as const;

const isOver = ({ opener, moves }: Progress): boolean => !replay(RULES, opener, moves).turn;
