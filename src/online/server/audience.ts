import type { Socket } from 'socket.io';
import type { Mark } from '../../rules/board.js';
import type { Presence, ToPage, ToServer } from '../protocol.js';
import { seatOf, SEATS, viewOf } from '../room.js';
import type { Identity, Room } from '../room.js';

/** For each seat, and for the watchers, so that watchers cannot crowd a player out. */
const MAX_CONNECTIONS = 50;

export interface Visitor {
  readonly socket: Socket<ToServer, ToPage>;
  readonly identity: Identity;
}

/** The seats of one room whose players are connected to another instance. */
interface Sighting {
  readonly seats: readonly Mark[];
  readonly sentAt: number;
  readonly heardAt: number;
}

/** This instance's visitors in one room, and the latest that they have been told. */
export class Audience {
  /** By instance. */
  readonly elsewhere = new Map<string, Sighting>();
  /** Until other instances have had time to say who is with them, nobody counts as away. */
  isCounted = false;
  readonly #toldPresence = new Map<Visitor, Presence | null>();

  constructor(public room: Room) {}

  get isEmpty(): boolean {
    return this.#toldPresence.size === 0;
  }

  /** Says whether there was a place. */
  add(visitor: Visitor): boolean {
    const seat = seatOf(this.room, visitor.identity);
    const hasPlace = this.#seats().filter((other) => other === seat).length < MAX_CONNECTIONS;
    if (hasPlace) this.#toldPresence.set(visitor, null);
    return hasPlace;
  }

  remove(visitor: Visitor): void {
    this.#toldPresence.delete(visitor);
  }

  /** Tells everyone but `asker`, who gets the room with their reply. */
  show(room: Room, asker?: Visitor): void {
    this.room = room;
    for (const visitor of this.#toldPresence.keys()) {
      if (visitor !== asker) visitor.socket.emit('room', viewOf(room, visitor.identity));
    }
  }

  seatsHere(): Mark[] {
    const seats = this.#seats();
    return SEATS.filter((seat) => seats.includes(seat));
  }

  presence(): Presence {
    const seen = [this.seatsHere(), ...[...this.elsewhere.values()].map(({ seats }) => seats)];
    const isThere = (seat: Mark): boolean =>
      !!this.room.players[seat] && (!this.isCounted || seen.some((seats) => seats.includes(seat)));
    return { X: isThere('X'), O: isThere('O') };
  }

  /** Tells those to whom it is news. */
  tellPresence(): void {
    if (!this.isCounted) return;
    const presence = this.presence();
    for (const [visitor, told] of this.#toldPresence) {
      if (told?.X === presence.X && told.O === presence.O) continue;
      this.#toldPresence.set(visitor, presence);
      visitor.socket.emit('presence', presence);
    }
  }

  #seats(): (Mark | null)[] {
    return [...this.#toldPresence.keys()].map(({ identity }) => seatOf(this.room, identity));
  }
}
