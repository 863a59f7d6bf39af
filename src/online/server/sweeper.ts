// Deletes rooms. Neither an address nor a secret tells a flooder from a player, so no new room is
// ever refused. A room starts as a spare, and is kept once someone joins. Only spares go before
// they expire, the longest unvisited first. While the kept rooms are at their limit, new matches
// stay spares.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database } from './database.js';
import { log } from './log.js';

const MAX_SPARE = 100_000;
const MAX_KEPT = 500_000;

const HOUR_MS = 60 * 60_000;

const VISIT = 'SET spare_seen_at = :now WHERE spare_seen_at IS NOT NULL';
/** An hour ahead, so that no other instance's sweep comes first. */
const REPRIEVE = `SET expires_at = :now + ${24 * HOUR_MS} WHERE expires_at < :now + ${HOUR_MS}`;

/** How many rooms one statement changes. With SQLite, the process stands still meanwhile. */
const SLICE = 50;

export class Sweeper {
  /** Whether a room that is joined now is kept. */
  mayKeepMore = true;
  readonly #visited = new Set<string>();
  #sweeping?: Promise<void>;
  #isClosed = false;

  constructor(private readonly database: Database) {}

  /** Puts a spare last in line. A first visit is stored at once, and any other by the next sweep. */
  noteVisit(id: string, isFirst: boolean): void {
    if (isFirst) this.#update([id], VISIT).catch((error) => this.#log(error));
    else this.#visited.add(id);
  }

  /** Deletes none of the `connected` rooms. Joins a sweep that is under way, and never rejects. */
  sweep(connected: readonly string[]): Promise<void> {
    return (this.#sweeping ??= this.#sweep(connected)
      .catch((error) => this.#log(error))
      .finally(() => (this.#sweeping = undefined)));
  }

  /** A sweep that is under way ends when the database closes. That is no fault. */
  close(): void {
    this.#isClosed = true;
  }

  #log(error: unknown): void {
    if (!this.#isClosed) log(error);
  }

  async #sweep(connected: readonly string[]): Promise<void> {
    const visited = [...new Set([...this.#visited, ...connected])];
    this.#visited.clear();
    const now = await this.#now();
    await this.#update(connected, REPRIEVE);
    await this.#update(visited, VISIT);
    await this.#deleteUpTo('expires_at', now);
    const spares = await this.#count('WHERE spare_seen_at IS NOT NULL');
    this.mayKeepMore = (await this.#count()) - spares < MAX_KEPT;
    if (!this.mayKeepMore) log(`${MAX_KEPT} matches are stored, so new ones may be dropped.`);
    // Up to a time as well as a number, so that two instances at once delete no more than one.
    const last = await this.database.get<{ seen_at: number }>(
      `SELECT spare_seen_at AS seen_at FROM tic_tac_toe_rooms WHERE spare_seen_at IS NOT NULL
       ORDER BY spare_seen_at DESC LIMIT 1 OFFSET ${MAX_SPARE}`,
    );
    if (last) await this.#deleteUpTo('spare_seen_at', last.seen_at, spares - MAX_SPARE);
  }

  async #update(ids: readonly string[], change: string): Promise<void> {
    for (let first = 0; first < ids.length; first += SLICE) {
      await this.database.run(
        `UPDATE tic_tac_toe_rooms ${change} AND id IN (SELECT value FROM json_each($1))`,
        JSON.stringify(ids.slice(first, first + SLICE)),
      );
      await nextTurn();
    }
  }

  async #deleteUpTo(column: string, time: number, most = Infinity): Promise<void> {
    for (let left = most; left > 0; left -= SLICE) {
      // The outer test spares a room that changes while this runs.
      const deleted = await this.database.run(
        `DELETE FROM tic_tac_toe_rooms WHERE ${column} <= $1 AND id IN (
           SELECT id FROM tic_tac_toe_rooms WHERE ${column} <= $1 ORDER BY ${column} LIMIT $2)`,
        time,
        Math.min(left, SLICE),
      );
      if (!deleted) return;
      await nextTurn();
    }
  }

  /** The database's clock, so that an instance with a wrong one deletes nothing. */
  async #now(): Promise<number> {
    return Number((await this.database.get<{ now: unknown }>('SELECT :now AS now'))!.now);
  }

  async #count(condition = ''): Promise<number> {
    const sql = `SELECT count(*) AS count FROM tic_tac_toe_rooms ${condition}`;
    const { count } = (await this.database.get<{ count: unknown }>(sql))!;
    await nextTurn();
    return Number(count);
  }
}
