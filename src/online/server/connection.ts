import type { Action, GamesReply, Refusal, Reply } from '../protocol.js';
import { act, playerOf, viewOf } from '../room.js';
import type { Identity } from '../room.js';
import type { Audience, Visitor } from './audience.js';
import type { Audiences } from './audiences.js';
import { MAX_MESSAGES, Rate } from './limits.js';
import { log } from './log.js';
import { fieldsOf, isRoomId, readAction, readName, readRoomIds, readRules } from './messages.js';
import { startRoom } from './start-room.js';
import type { Store } from './store.js';

/** What a message came to, apart from the room, which is added at the moment of replying. */
type Result = { readonly refusal?: Refusal } | GamesReply;

const DONE: Result = {};
const REFUSED: Result = { refusal: 'refused' };
const NO_ROOM: Result = { refusal: 'no-room' };

/** One page's connection. Its messages are answered one at a time, in order. */
export class Connection implements Visitor {
  /** Resolves once the page has gone and its last message is dealt with. */
  readonly ended: Promise<void>;
  readonly #messages = new Rate();
  #audience?: Audience;
  #queue = Promise.resolve();
  #queued = 0;

  constructor(
    readonly socket: Visitor['socket'],
    readonly identity: Identity,
    private readonly store: Store,
    private readonly audiences: Audiences,
  ) {
    socket.onAny((type, message, answer) => this.#hear(type, message, answer));
    this.ended = new Promise((resolve) => socket.on('disconnect', resolve))
      .then(() => this.#queue)
      .then(() => this.#audience && audiences.leave(this.#audience, this));
  }

  #hear(type: unknown, message: unknown, answer: unknown): void {
    if (typeof answer !== 'function') return;
    // The queue can outlast a period while the database is slow.
    if (this.#messages.add() > MAX_MESSAGES || this.#queued >= MAX_MESSAGES) {
      return answer(this.#withRoom({ refusal: 'too-fast' }));
    }
    this.#queued++;
    this.#queue = this.#queue.then(async () => {
      const result = await this.#handle(type, message).catch((error): Result => {
        log(error);
        return { refusal: 'fault' };
      });
      this.#queued--;
      answer(this.#withRoom(result));
      this.#audience?.tellPresence();
    });
  }

  #withRoom(result: Result): Reply | Result {
    if (!this.#audience || result === NO_ROOM) return result;
    return { ...result, room: viewOf(this.#audience.room, this.identity) };
  }

  async #handle(type: unknown, message: unknown): Promise<Result> {
    if (type === 'create') return this.#create(message);
    if (type === 'open') return this.#open(message);
    if (type === 'games') return this.#games(message);
    const action = type === 'act' && readAction(message);
    return action && this.#audience ? this.#act(action, this.#audience) : REFUSED;
  }

  async #create(request: unknown): Promise<Result> {
    const [rules, name] = [readRules(fieldsOf(request).rules), readName(fieldsOf(request).name)];
    if (this.#audience || !rules || name === null) return REFUSED;
    const inviter = playerOf(this.identity, name);
    if (!inviter) return { refusal: 'sign-in' };
    const room = await startRoom(this.store, rules, { X: inviter, O: null });
    this.#audience = this.audiences.enter(room, this);
    return DONE;
  }

  async #open(id: unknown): Promise<Result> {
    if (this.#audience && id !== this.#audience.room.id) return REFUSED;
    const room = isRoomId(id) && (await this.audiences.load(id, this));
    if (!room) return NO_ROOM;
    this.#audience ??= this.audiences.enter(room, this);
    return this.#audience ? DONE : { refusal: 'full' };
  }

  async #games(message: unknown): Promise<Result> {
    const ids = readRoomIds(message);
    return ids ? { games: await this.store.summaries(ids, this.identity) } : REFUSED;
  }

  /** Tries the room as it is known here. If the store turns out to hold another, tries that. */
  async #act(action: Action, audience: Audience): Promise<Result> {
    const { room } = audience;
    const outcome = act(room, this.identity, action, audience.presence(), Date.now());
    const isChange = outcome && outcome.room !== room;
    if (isChange && (await this.store.replace(outcome.room, outcome.finished))) {
      this.audiences.update(audience, outcome.room, this);
      return DONE;
    }
    if (!(await this.audiences.load(room.id, this))) return NO_ROOM;
    if (audience.room !== room) return this.#act(action, audience);
    if (isChange) throw new Error(`Room ${room.id} cannot be written.`);
    return outcome ? DONE : REFUSED;
  }
}
