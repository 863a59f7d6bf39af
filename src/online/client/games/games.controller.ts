import type { ReactiveController, ReactiveElement } from 'lit';
import { MAX_GAMES } from '../../protocol.js';
import type { RoomSummary } from '../../protocol.js';
import { keep, recall } from '../host/storage.js';
import { dial, PATIENCE_MS, urlOf } from '../network/connection.js';

const REFRESH_MS = 30_000;

interface Sources {
  /** The `server` attribute. */
  server(): string;
  isListShown(): boolean;
  /** The room in which this visitor has a seat just now. */
  seatedIn(): string | undefined;
}

/** Remembers the rooms in which this browser has played, and asks the server how they stand. */
export class GamesController implements ReactiveController {
  games: readonly RoomSummary[] = [];
  readonly #host: ReactiveElement;
  readonly #sources: Sources;
  #noted?: string;
  /** The server whose games are on show. */
  #listed?: string;
  #timer?: ReturnType<typeof setInterval>;
  #hangUp?: () => void;

  constructor(host: ReactiveElement, sources: Sources) {
    (this.#host = host).addController(this);
    this.#sources = sources;
  }

  drop(id: string): void {
    this.#forget([id]);
    this.games = this.games.filter(({ room }) => room !== id);
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#refreshIfSeen);
    this.#timer = setInterval(this.#refreshIfSeen, REFRESH_MS);
    this.#refresh();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#refreshIfSeen);
    clearInterval(this.#timer);
    this.#hangUp?.();
  }

  hostUpdate(): void {
    const { server, isListShown, seatedIn } = this.#sources;
    const id = seatedIn();
    if (id && id !== this.#noted) this.#keep([id, ...this.#ids().filter((other) => other !== id)]);
    this.#noted = id;

    const listed = isListShown() ? server() : undefined;
    if (listed === this.#listed) return;
    [this.#listed, this.games] = [listed, []];
    this.#refresh();
  }

  readonly #refreshIfSeen = (): void => {
    if (!document.hidden) this.#refresh();
  };

  /** One short connection for each look. If it fails, the next look tries again. */
  #refresh(): void {
    this.#hangUp?.();
    const ids = this.#listed ? this.#ids() : [];
    if (!ids.length || !this.#host.isConnected) return;
    const hangUp = dial(
      urlOf(this.#listed!),
      (connection) =>
        connection.timeout(PATIENCE_MS).emit('games', ids, (error, reply) => {
          hangUp();
          if (!error && !reply.refusal) this.#take(ids, reply.games);
        }),
      () => hangUp(),
    );
    this.#hangUp = hangUp;
  }

  #take(asked: string[], games: readonly RoomSummary[]): void {
    this.#forget(asked.filter((id) => !games.some(({ room }) => room === id)));
    // The player may have dropped one meanwhile.
    this.games = games.filter(({ room }) => this.#ids().includes(room));
    this.#host.requestUpdate();
  }

  #forget(ids: string[]): void {
    this.#keep(this.#ids().filter((id) => !ids.includes(id)));
  }

  /** The latest visited first. */
  #ids(): string[] {
    try {
      return recall(this.#key())?.match(/[\da-f]{24}/g) ?? [];
    } catch {
      // `server` is no URL, so no room was ever opened there.
      return [];
    }
  }

  #keep(ids: string[]): void {
    keep(this.#key(), ids.slice(0, MAX_GAMES).join(' '));
  }

  #key(): string {
    return `games:${urlOf(this.#sources.server())}`;
  }
}
