// Offers each result to `onGameOver` until a call resolves. A result is a row, stored with the
// game's last move. The instance that is calling keeps pushing the row's `due_at` ahead, so no
// other takes it. If that instance dies, the row falls due.
import { setTimeout as delay } from 'node:timers/promises';
import type { FinishedGame } from '../room.js';
import type { Database, Statement } from './database.js';
import { describe, log } from './log.js';

export type OnGameOver = (game: FinishedGame) => unknown;

const LEASE_MS = 20_000;
const RENEW_MS = 4000;
/** A call that takes longer counts as failed. */
const CALL_MS = 5 * 60_000;
const CLOSE_MS = 5000;
const LOG_MS = 60_000;

/** While every call fails, one batch is tried in each pause, however many results wait. */
const BATCH = 25;
const PAUSE_MS = 1000;
/** With this many calls under way, only new results are offered. */
const MAX_CALLS = 500;

/** A time too far ahead was written before the clock was put back. */
const IS_DUE = `due_at NOT BETWEEN :now AND :now + ${2 * LEASE_MS}`;

interface Result {
  readonly id: string;
  /** Counts the call that is under way. */
  readonly attempts: number;
  /** As JSON. */
  readonly game: string;
}

interface Call {
  readonly startedAt: number;
  /** Whether the handler resolved. It never rejects. */
  readonly outcome: Promise<boolean>;
}

const pause = (): Promise<void> => delay(PAUSE_MS, undefined, { ref: false });

export class Outbox {
  readonly #calls = new Map<string, Call>();
  #renewedAt = -Infinity;
  #loggedAt = -Infinity;
  #isClosed = false;

  constructor(
    private readonly database: Database,
    private readonly onGameOver: OnGameOver,
  ) {
    void this.#work();
  }

  /** Runs a change that ends a game. If it changes a row, stores the result too, and offers it. */
  async runWithResult(change: Statement, finished: FinishedGame): Promise<number> {
    const [id, game] = [`${finished.room}/${finished.round}`, JSON.stringify(finished)];
    const changed = await this.database.runBoth(change, [
      `INSERT INTO tic_tac_toe_results (id, attempts, due_at, game)
       VALUES ($1, 1, :now + ${LEASE_MS}, $2) ON CONFLICT DO NOTHING`,
      id,
      game,
    ]);
    if (changed && !this.#isClosed) void this.#start({ id, attempts: 1, game });
    return changed;
  }

  /** Starts no more calls, and waits a while for those under way. */
  async close(): Promise<void> {
    this.#isClosed = true;
    const outcomes = [...this.#calls.values()].map(({ outcome }) => outcome);
    const waiting = new AbortController();
    await Promise.race([Promise.all(outcomes), delay(CLOSE_MS, null, { signal: waiting.signal })]);
    waiting.abort();
  }

  async #work(): Promise<void> {
    // The handler may use what `attachRooms` resolves to, so it is not called before that.
    await pause();
    while (!this.#isClosed) {
      try {
        await this.#renewLeases();
        const outcomes = await this.#offerDue();
        const haveAnyResolved = Promise.all(outcomes).then((all) => all.includes(true));
        if (await Promise.race([haveAnyResolved, pause()])) continue;
      } catch (error) {
        if (!this.#isClosed) log(error);
      }
      await pause();
    }
  }

  async #renewLeases(): Promise<void> {
    const now = performance.now();
    for (const [id, { startedAt }] of this.#calls) {
      if (now - startedAt < CALL_MS) break;
      this.#calls.delete(id);
      this.#logFailure(id, 'It has not resolved in five minutes.');
    }
    if (!this.#calls.size || now - this.#renewedAt < RENEW_MS) return;
    await this.database.run(
      `UPDATE tic_tac_toe_results SET due_at = :now + ${LEASE_MS}
       WHERE id IN (SELECT value FROM json_each($1))`,
      JSON.stringify([...this.#calls.keys()]),
    );
    this.#renewedAt = now;
  }

  /** Takes those that were tried least first, so that one that always fails holds up no other. */
  async #offerDue(): Promise<Promise<boolean>[]> {
    if (this.#calls.size >= MAX_CALLS) return [];
    const due = await this.database.all<Result>(
      `SELECT id, attempts, game FROM tic_tac_toe_results
       WHERE ${IS_DUE} ORDER BY attempts, due_at LIMIT ${BATCH}`,
    );
    const outcomes = [];
    for (const { id, attempts, game } of due) {
      if (this.#isClosed || this.#calls.has(id)) continue;
      const isTaken = await this.database.run(
        `UPDATE tic_tac_toe_results SET attempts = attempts + 1, due_at = :now + ${LEASE_MS}
         WHERE id = $1 AND attempts = $2 AND ${IS_DUE}`,
        id,
        attempts,
      );
      if (isTaken && !this.#isClosed) {
        outcomes.push(this.#start({ id, attempts: attempts + 1, game }));
      }
    }
    return outcomes;
  }

  #start(result: Result): Promise<boolean> {
    const outcome: Promise<boolean> = this.#call(result).finally(() => {
      if (this.#calls.get(result.id)?.outcome === outcome) this.#calls.delete(result.id);
    });
    this.#calls.set(result.id, { startedAt: performance.now(), outcome });
    return outcome;
  }

  async #call({ id, attempts, game }: Result): Promise<boolean> {
    try {
      await this.onGameOver(JSON.parse(game));
    } catch (error) {
      this.#logFailure(id, error);
      const wait = Math.min(PAUSE_MS * 2 ** (attempts - 1), LEASE_MS);
      const sql = `UPDATE tic_tac_toe_results SET due_at = :now + $3 WHERE id = $1 AND attempts = $2`;
      await this.database.run(sql, id, attempts, wait).catch(log);
      return false;
    }
    await this.#forget(id);
    return true;
  }

  /** Keeps trying, since a row that stayed would be offered again. */
  async #forget(id: string): Promise<void> {
    for (;;) {
      try {
        return void (await this.database.run('DELETE FROM tic_tac_toe_results WHERE id = $1', id));
      } catch (error) {
        log(error);
        if (this.#isClosed) return;
        await pause();
      }
    }
  }

  #logFailure(id: string, error: unknown): void {
    if (performance.now() - this.#loggedAt < LOG_MS) return;
    this.#loggedAt = performance.now();
    const [room] = id.split('/');
    log(`onGameOver failed in room ${room}: ${describe(error)}
      (It will be called again. One failure a minute is logged.)`);
  }
}
