import { randomBytes } from 'node:crypto';
import type { RoomRules } from '../protocol.js';
import { newRoom } from '../room.js';
import type { Room } from '../room.js';
import type { Store } from './store.js';

/** Stores a new room, under an id that nobody can guess. */
export async function startRoom(
  store: Store,
  rules: RoomRules,
  players: Room['players'],
): Promise<Room> {
  const room = newRoom(randomBytes(12).toString('hex'), rules, players, Date.now());
  await store.add(room);
  return room;
}
