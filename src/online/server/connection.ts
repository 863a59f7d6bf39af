import { randomBytes } from 'node:crypto';
import type { Action, Refusal, Reply } from '../protocol.js';
import { act, newRoom, playerOf, viewOf } from '../room.js';
import type { Room } from '../room.js';
import type { Audience, Visitor } from './audience.js';
import type { Audiences } from './audiences.js';
import { MAX_MESSAGES, Rate } from './limits.js';
import { log } from './log.js';
import { fieldsOf, isRoomId, readAction, readName, readRules } from './messages.js';
import type { Store } from './store.js';

interface Services {
  readonly store: Store;
  readonly audiences: Audiences;
}

/** One page's connection. Its messages are answered one at a time, in order. */
export class Connection implements Visitor {
  /** Resolves once the page has gone and its last message is dealt with. */
  readonly ended: Promise<void>;
  #audience?: Audience;
  #queue = Promise.resolve();
  #queued = 0;
  readonly #messages = new Rate();

  constructor(
    readonly socket: Visitor['socket'],
    readonly keys: Visitor['keys'],
    private readonly services: Services,
  ) {
    socket.onAny((type, message, answer) => this.#hear(type, message, answer));
    this.ended = new Promise((resolve) => socket.on('disconnect', resolve))
      .then(() => this.#queue)
      .then(() => this.#audience && services.audiences.leave(this.#audience, this));
  }

  #hear(type: unknown, message: unknown, answer: unknown): void {
    if (typeof answer !== 'function') return;
    // The queue can outlast a period while the database is slow.
    if (this.#messages.add() > MAX_MESSAGES || this.#queued >= MAX_MESSAGES) {
      return answer(this.#refuse('too-fast'));
    }
    this.#queued++;
    this.#queue = this.#queue.then(async () => {
      const reply = await this.#reply(type, message).catch((error) => {
        log(error);
        return this.#refuse('fault');
      });
      this.#queued--;
      answer(reply);
      this.#audience?.tellPresence();
    });
  }

  async #reply(type: unknown, message: unknown): Promise<Reply> {
    if (type === 'create') return this.#create(message);
    if (type === 'open') return this.#open(message);
    if (type === 'act') return this.#act(message);
    return this.#refuse('refused');
  }

  async #create(request: unknown): Promise<Reply> {
    const [rules, name] = [readRules(fieldsOf(request).rules), readName(fieldsOf(request).name)];
    if (this.#audience || !rules || name === null) return this.#refuse('refused');
    const players = { X: playerOf(this, name), O: null };
    const room = newRoom(randomBytes(12).toString('hex'), rules, players, Date.now());
    await this.services.store.add(room);
    return this.#enter(room);
  }

  async #open(id: unknown): Promise<Reply> {
    const { store, audiences } = this.services;
    if (this.#audience && id !== this.#audience.room.id) return this.#refuse('refused');
    const room = isRoomId(id) ? await store.load(id, audiences.roomOf(id)) : null;
    if (!room) return { refusal: 'no-room' };
    return this.#audience ? this.#share(room) : this.#enter(room);
  }

  async #act(message: unknown): Promise<Reply> {
    const action = readAction(message);
    if (!this.#audience || !action) return this.#refuse('refused');
    return this.#judge(action, this.#audience.room);
  }

  /** Tries the room as it is known here. If the store turns out to hold a newer one, tries that. */
  async #judge(action: Action, room: Room): Promise<Reply> {
    const { store } = this.services;
    const outcome = act(room, this, action, this.#audience!.presence(), Date.now());
    if (outcome && outcome.room !== room && (await store.replace(outcome.room, outcome.finished))) {
      return this.#share(outcome.room);
    }
    const latest = await store.load(room.id, room);
    if (!latest) return { refusal: 'no-room' };
    if (latest !== room) return this.#judge(action, latest);
    return outcome ? this.#share(room) : { ...this.#share(room), refusal: 'refused' };
  }

  #enter(room: Room): Reply {
    this.#audience = this.services.audiences.enter(room, this);
    return this.#audience ? { room: viewOf(this.#audience.room, this) } : { refusal: 'full' };
  }

  /** Tells the others of this room, if it is news to them, and gives this page's reply. */
  #share(room: Room): Reply {
    this.services.audiences.update(this.#audience!, room, this);
    return { room: viewOf(this.#audience!.room, this) };
  }

  #refuse(refusal: Refusal): Reply {
    return { refusal, room: this.#audience && viewOf(this.#audience.room, this) };
  }
}
