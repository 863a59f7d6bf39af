// Keeps the rooms in one JSON file, so that they outlast the server.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FILE = process.env.ROOMS_FILE || join(import.meta.dirname, '../rooms.json');
const MAX_ROOMS = 1000;
const IDLE_MS = 7 * 24 * 60 * 60_000;

let rooms = new Map();
try {
  if (existsSync(FILE)) rooms = new Map(JSON.parse(readFileSync(FILE, 'utf8')));
} catch (cause) {
  throw new Error(`${FILE} cannot be read. Mend it, or remove it to start afresh.`, { cause });
}

export const loadRoom = (id) => rooms.get(id);

/** Stores the room and forgets idle ones; or throws, and changes nothing. */
export function saveRoom(id, room) {
  const next = new Map([...rooms].filter(([, { savedAt }]) => Date.now() - savedAt < IDLE_MS));
  next.set(id, { ...room, savedAt: Date.now() });
  if (next.size > MAX_ROOMS) throw new Error('Every room is taken. Try again later.');
  // A rename is all or nothing, so a crash cannot leave half a file.
  writeFileSync(`${FILE}.new`, JSON.stringify([...next]), { mode: 0o600 });
  renameSync(`${FILE}.new`, FILE);
  rooms = next;
}
