import { randomUUID } from 'node:crypto';
import type { Mark } from '../../rules/board.js';
import type { Room } from '../room.js';
import { Audience } from './audience.js';
import type { Visitor } from './audience.js';
import { log } from './log.js';
import type { Store } from './store.js';

/** How often an instance reports on all its rooms, which makes up for any report that was lost. */
const ROLL_CALL_MS = 3000;
/** An instance that is silent for this long has died, and its players are away. */
const SILENCE_MS = 10_000;
/** How long the others get to say who is with them in a room that is new here. */
const ANSWER_MS = 500;
/** PostgreSQL's NOTIFY carries under 8,000 bytes. */
const ROOMS_IN_A_REPORT = 100;

/** What one instance tells the others. Nobody waits for it, so a dead one holds up no move. */
interface Report {
  readonly instance: string;
  /** By the sender's clock. Reports can overtake each other. */
  readonly sentAt: number;
  readonly wantsAnswer: boolean;
  readonly rooms: readonly (readonly [id: string, version: number, seats: readonly Mark[]])[];
}

/** The audience of each room that has one here, kept in step with those of other instances. */
export class Audiences {
  readonly #byRoom = new Map<string, Audience>();
  readonly #instance = randomUUID();
  readonly #rollCall?: NodeJS.Timeout;

  constructor(private readonly store: Store) {
    store.channel?.listen((report) => this.#hear(report as Report));
    if (store.channel) this.#rollCall = setInterval(() => this.#callRoll(), ROLL_CALL_MS);
  }

  rooms(): Room[] {
    return [...this.#byRoom.values()].map(({ room }) => room);
  }

  /** The room as it is stored. If that is news to its audience here, they are told. */
  async load(id: string, asker?: Visitor): Promise<Room | null> {
    const known = this.#byRoom.get(id)?.room;
    const room = await this.store.load(id, known);
    const audience = this.#byRoom.get(id);
    if (!room || !audience || room === audience.room) return room;
    // An older room is a restored backup, unless a move here has overtaken this query.
    if (room.version > audience.room.version || audience.room === known) audience.show(room, asker);
    return audience.room;
  }

  /** Gives no audience if the room is full. */
  enter(room: Room, visitor: Visitor): Audience | undefined {
    const audience = this.#byRoom.get(room.id) ?? this.#gather(room);
    if (!audience.add(visitor)) return undefined;
    this.#report([audience], !audience.isCounted);
    return audience;
  }

  /** Tells everyone, here and elsewhere, of a room that `asker` has just stored. */
  update(audience: Audience, room: Room, asker: Visitor): void {
    if (room.version > audience.room.version) audience.show(room, asker);
    this.#report([audience]);
  }

  leave(audience: Audience, visitor: Visitor): void {
    audience.remove(visitor);
    if (audience.isEmpty) this.#byRoom.delete(audience.room.id);
    audience.tellPresence();
    this.#report([audience]);
  }

  close(): void {
    clearInterval(this.#rollCall);
  }

  #gather(room: Room): Audience {
    const audience = new Audience(room);
    this.#byRoom.set(room.id, audience);
    const count = (): void => {
      audience.isCounted = true;
      audience.tellPresence();
    };
    if (this.store.channel) setTimeout(count, ANSWER_MS).unref();
    else count();
    return audience;
  }

  #report(audiences: Audience[], wantsAnswer = false): void {
    this.store.channel?.send({
      instance: this.#instance,
      sentAt: performance.now(),
      wantsAnswer,
      rooms: audiences.map((each) => [each.room.id, each.room.version, each.seatsHere()] as const),
    } satisfies Report);
  }

  #hear({ instance, sentAt, wantsAnswer, rooms }: Report): void {
    for (const [id, version, seats] of rooms) {
      const audience = this.#byRoom.get(id);
      if (!audience) continue;
      if (wantsAnswer) this.#report([audience]);
      if (sentAt < (audience.elsewhere.get(instance)?.sentAt ?? 0)) continue;
      audience.elsewhere.set(instance, { seats, sentAt, heardAt: performance.now() });
      this.#catchUp(audience, version).catch(log);
    }
  }

  async #catchUp(audience: Audience, version: number): Promise<void> {
    if (version > audience.room.version) await this.load(audience.room.id);
    audience.tellPresence();
  }

  #callRoll(): void {
    const audiences = [...this.#byRoom.values()];
    for (const audience of audiences) {
      for (const [instance, { heardAt }] of audience.elsewhere) {
        if (performance.now() - heardAt > SILENCE_MS) audience.elsewhere.delete(instance);
      }
      audience.tellPresence();
    }
    while (audiences.length) this.#report(audiences.splice(0, ROOMS_IN_A_REPORT));
  }
}
