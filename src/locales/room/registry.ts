import type { RoomMessages } from './en.js';

// A registry of its own, so that the board's script holds nothing of the room.
const KEY = Symbol.for('tic-tac-toe-element.room-languages');
const scope = globalThis as { [KEY]?: Map<string, RoomMessages> };

export const roomLanguages = (scope[KEY] ??= new Map());

/** The board's language file imports the room's first, and then tells the elements of both. */
export function register(language: string, messages: RoomMessages): RoomMessages {
  roomLanguages.set(language.toLowerCase(), messages);
  return messages;
}
