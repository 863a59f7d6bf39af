export { attachRooms } from '../online/server/attach.js';

export type { FinishedGame } from '../online/room.js';
export type { Rooms, RoomsOptions } from '../online/server/attach.js';
