// libsql is synchronous, so its own wait for a lock would stop the process. Timers wait instead.
import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate as nextTurn, setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type Libsql from 'libsql';
import type { Database, Statement } from './database.js';
import { describe, log } from './log.js';

const LOCK_WAIT_MS = 30_000;
const RETRY_MS = 25;
/** How long a queue of writes may keep the event loop to itself. */
const TURN_MS = 10;

// A checkpoint stops the process too, so each copies fewer pages than the usual 1,000.
const SETTINGS = `
  PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 300`;

const isLocked = (error: unknown): boolean => /^SQLITE_BUSY/.test(Object(error).code);

export async function openSqlite(Sqlite: typeof Libsql, location: string): Promise<Database> {
  const file = writableFile(location);
  const sqlite = new Sqlite(file);
  let isClosed = false;

  async function whenUnlocked<Result>(
    work: () => Result,
    deadline = performance.now() + LOCK_WAIT_MS,
  ): Promise<Result> {
    for (;;) {
      if (isClosed) throw new Error('The database is closed.');
      try {
        return work();
      } catch (error) {
        if (!isLocked(error) || performance.now() > deadline) throw error;
      }
      await delay(RETRY_MS);
    }
  }

  const prepared = new Map<string, Libsql.Statement>();
  function execute(method: 'get' | 'all' | 'run', [sql, ...values]: Statement): unknown {
    if (!prepared.has(sql)) {
      const numbered = sql.replaceAll('$', '?').replaceAll(':now', `?${values.length + 1}`);
      prepared.set(sql, sqlite.prepare(numbered));
    }
    return prepared.get(sql)![method](sql.includes(':now') ? [...values, Date.now()] : values);
  }
  const change = (statement: Statement): number =>
    (execute('run', statement) as Libsql.RunResult).changes;

  // Without BEGIN and COMMIT, libsql leaves a statement open when it finds the file locked,
  // and later writes then seem to succeed but never reach the disk.
  function commit<Result>(work: () => Result): Result {
    sqlite.exec('BEGIN IMMEDIATE');
    try {
      const result = work();
      sqlite.exec('COMMIT');
      return result;
    } finally {
      if (sqlite.inTransaction) sqlite.exec('ROLLBACK');
    }
  }

  let turnEndsAt = 0;
  async function letOthersRun(): Promise<void> {
    if (performance.now() < turnEndsAt) return;
    await nextTurn();
    turnEndsAt = performance.now() + TURN_MS;
  }

  // Writes queue up, so that only the first keeps trying a lock.
  let queue: Promise<unknown> = Promise.resolve();
  function write<Result>(work: () => Result): Promise<Result> {
    const deadline = performance.now() + LOCK_WAIT_MS;
    const written = queue.then(() => whenUnlocked(() => commit(work), deadline));
    queue = written.then(letOthersRun, letOthersRun);
    return written;
  }

  await whenUnlocked(() => sqlite.exec(SETTINGS));
  const releaseFile = file === ':memory:' ? undefined : claimFile(Sqlite, file);

  return {
    get: (...query) => whenUnlocked(() => execute('get', query) as never),
    all: (...query) => whenUnlocked(() => execute('all', query) as never),
    run: (...statement) => write(() => change(statement)),
    runBoth: (first, second) =>
      write(() => {
        const changed = change(first);
        if (changed) change(second);
        return changed;
      }),
    define: (sql) => write(() => void sqlite.exec(sql)),
    async close() {
      isClosed = true;
      try {
        // Leave everything in the one file, so that a copy of it is a whole backup.
        sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      } catch (error) {
        log(`The latest moves stay in ${file}-wal, so keep that file: ${describe(error)}`);
      }
      sqlite.close();
      releaseFile?.();
    },
  };
}

/** libsql would take a URL for a remote database, and gives only a number for a missing folder. */
function writableFile(location: string): string {
  const isFileUrl = location.startsWith('file:');
  if (!isFileUrl && location.includes('://')) {
    throw new Error('It is neither a file nor a postgres:// URL.');
  }
  const file = isFileUrl ? fileURLToPath(new URL(location, pathToFileURL('./'))) : location;
  accessSync(dirname(file), constants.W_OK);
  if (existsSync(file)) accessSync(file, constants.W_OK);
  return file;
}

/**
 * Warns if another instance uses the file. The first one locks an empty file beside it, and the
 * system frees that lock however the process ends. Gives the function that frees it sooner.
 */
function claimFile(Sqlite: typeof Libsql, file: string): () => void {
  const lock = new Sqlite(`${file}-lock`);
  function claim(): boolean {
    try {
      if (!lock.inTransaction) lock.exec('PRAGMA journal_mode = OFF; BEGIN IMMEDIATE');
    } catch (error) {
      if (isLocked(error)) return false;
    }
    return true;
  }
  if (!claim()) {
    log(`Another instance is using ${file}. Nothing is lost, but a move made on one takes seconds
      to show on the other. Unless this is a deploy, share a PostgreSQL database instead.`);
  }
  // After a deploy, this instance is the first.
  const retry = setInterval(claim, 1000).unref();
  return () => {
    clearInterval(retry);
    lock.close();
  };
}
