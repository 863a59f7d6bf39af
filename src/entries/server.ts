export { attachRooms } from '../online/server/attach.js';

export type { RoomRules, RoomSummary } from '../online/protocol.js';
export type { Account, FinishedGame } from '../online/room.js';
export type { Pairing, Rooms, RoomsOptions } from '../online/server/attach.js';
