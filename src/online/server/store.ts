// Keeps the rooms. The same SQL serves SQLite and PostgreSQL.
import type { Room } from '../room.js';
import { importPeer, isPostgres } from './database.js';
import type { Database, Value } from './database.js';
import { describe, log } from './log.js';
import { openPostgres } from './postgres.js';
import { readRecord, writeRecord } from './record.js';
import { openSqlite } from './sqlite.js';

const DAY_MS = 24 * 60 * 60_000;

// Neither an address nor a secret tells a flooder from a player, so no new room is ever refused.
// A room starts as a spare, and is kept once someone joins. Only spares go before they expire, the
// longest unvisited first. While the kept rooms are at their limit, new matches stay spares.
const MAX_SPARE = 100_000;
const MAX_KEPT = 500_000;

/** Covers the tables and the JSON in `record`. A change to either needs a migration. */
const SCHEMA_VERSION = 1;

const VERSION_TABLE = `
  CREATE TABLE IF NOT EXISTS tic_tac_toe_schema (version INTEGER NOT NULL);
  INSERT INTO tic_tac_toe_schema
    SELECT ${SCHEMA_VERSION} WHERE NOT EXISTS (SELECT 1 FROM tic_tac_toe_schema)`;

// `expires_at` has no index: every move would have to write it, and only the sweep would read it.
const TABLES = `
  CREATE TABLE IF NOT EXISTS tic_tac_toe_rooms (
    id TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    expires_at BIGINT NOT NULL,
    spare_seen_at BIGINT, -- NULL once the room is kept
    record TEXT NOT NULL
  );
  CREATE INDEX IF NOT EXISTS tic_tac_toe_spares ON tic_tac_toe_rooms (spare_seen_at)
    WHERE spare_seen_at IS NOT NULL;
  CREATE TABLE IF NOT EXISTS tic_tac_toe_imported (id TEXT PRIMARY KEY)`;

export class Store {
  #mayKeepMore = true;

  private constructor(readonly database: Database) {}

  /** Fails with one line that names the database and the cause. */
  static async open(location: string): Promise<Store> {
    const connect = await driverFor(location);
    let database: Database | undefined;
    try {
      database = connect();
      await database.define(VERSION_TABLE);
      const row = await database.get<{ version: number }>('SELECT version FROM tic_tac_toe_schema');
      if (row?.version !== SCHEMA_VERSION) {
        throw new Error(`Its schema has version ${row?.version}, not ${SCHEMA_VERSION}.`);
      }
      await database.define(TABLES);
      return new Store(database);
    } catch (error) {
      await database?.close().catch(() => {});
      const withoutPassword = location.replace(/\/\/.*@/, '//').replace(/(:\/\/.*?)\?.*/, '$1');
      // eslint-disable-next-line preserve-caught-error -- the cause may hold the password
      throw new Error(`The database ${withoutPassword} cannot be opened: ${describe(error)}`);
    }
  }

  /** The room, unless it is gone or unreadable. If `known` is still current, no game is replayed. */
  async load(id: string, known?: Room): Promise<Room | null> {
    const row = await this.database.get<{ version: number; record: string }>(
      'SELECT version, record FROM tic_tac_toe_rooms WHERE id = $1 AND expires_at > $2',
      id,
      Date.now(),
    );
    if (!row) return null;
    if (row.version === known?.version) return known;
    try {
      return readRecord(id, row.version, JSON.parse(row.record));
    } catch (error) {
      log(`Room ${id} cannot be read: ${describe(error)}`);
      return null;
    }
  }

  async add(room: Room): Promise<void> {
    await this.database.run(
      `INSERT INTO tic_tac_toe_rooms (id, version, expires_at, spare_seen_at, record)
       VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
      ...this.#columnsOf(room),
    );
  }

  /** Writes a room over its previous version. Says false if that is gone, or no longer the latest. */
  async replace(room: Room): Promise<boolean> {
    const changed = await this.database.run(
      `UPDATE tic_tac_toe_rooms SET version = $2, expires_at = $3, record = $5,
         spare_seen_at = CASE WHEN spare_seen_at IS NOT NULL THEN CAST($4 AS BIGINT) END
       WHERE id = $1 AND version = $2 - 1 AND expires_at > $6`,
      ...this.#columnsOf(room),
      Date.now(),
    );
    return changed > 0;
  }

  /** Adds a room from elsewhere, unless it was added before: it may have expired since. */
  async import(room: Room): Promise<void> {
    const { database } = this;
    if (await database.get('SELECT id FROM tic_tac_toe_imported WHERE id = $1', room.id)) return;
    await this.add(room);
    await database.run(
      'INSERT INTO tic_tac_toe_imported VALUES ($1) ON CONFLICT DO NOTHING',
      room.id,
    );
  }

  /** Deletes expired rooms, and spares past the limit. Those that are `visited` now go last. */
  async sweep(visited: readonly Room[]): Promise<void> {
    const { database } = this;
    for (const { id } of visited.filter((room) => !this.#isWorthKeeping(room))) {
      await database.run(
        `UPDATE tic_tac_toe_rooms SET spare_seen_at = $2
         WHERE id = $1 AND spare_seen_at IS NOT NULL`,
        id,
        Date.now(),
      );
    }
    await database.run('DELETE FROM tic_tac_toe_rooms WHERE expires_at <= $1', Date.now());
    const spares = await this.#count('WHERE spare_seen_at IS NOT NULL');
    this.#mayKeepMore = (await this.#count()) - spares < MAX_KEPT;
    if (!this.#mayKeepMore) log(`${MAX_KEPT} matches are stored, so new ones may be dropped.`);
    if (spares <= MAX_SPARE) return;
    // The outer test spares a room that is joined while this runs.
    await database.run(
      `DELETE FROM tic_tac_toe_rooms WHERE spare_seen_at IS NOT NULL AND id IN (
         SELECT id FROM tic_tac_toe_rooms WHERE spare_seen_at IS NOT NULL
         ORDER BY spare_seen_at LIMIT $1)`,
      spares - MAX_SPARE,
    );
  }

  async #count(condition = ''): Promise<number> {
    const sql = `SELECT count(*) AS count FROM tic_tac_toe_rooms ${condition}`;
    return Number((await this.database.get<{ count: unknown }>(sql))!.count);
  }

  #isWorthKeeping(room: Room): boolean {
    return room.wasJoined && this.#mayKeepMore;
  }

  #columnsOf(room: Room): Value[] {
    const expiresAt = Date.now() + (room.wasJoined ? 30 : 1) * DAY_MS;
    const spareSeenAt = this.#isWorthKeeping(room) ? null : Date.now();
    return [room.id, room.version, expiresAt, spareSeenAt, JSON.stringify(writeRecord(room))];
  }
}

/** Loads only the packages that this kind of database needs. */
async function driverFor(location: string): Promise<() => Database> {
  if (!isPostgres(location)) {
    const libsql = await importPeer(import('libsql'), 'libsql', location);
    return () => openSqlite(libsql.default, location);
  }
  const pg = await importPeer(import('pg'), 'pg', location);
  const { createAdapter } = await importPeer(
    import('@socket.io/postgres-adapter'),
    '@socket.io/postgres-adapter',
    location,
  );
  return () => openPostgres(pg.default, createAdapter, location);
}
