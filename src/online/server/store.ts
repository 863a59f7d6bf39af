// Keeps the rooms, in SQLite or PostgreSQL.
import type { RoomSummary } from '../protocol.js';
import { expiryOf, SEATS, seatOf } from '../room.js';
import type { FinishedGame, Identity, Room } from '../room.js';
import { importPeer, isPostgres } from './database.js';
import type { Channel, Database, Statement, Value } from './database.js';
import { describe, log } from './log.js';
import { readRoomsFile, upgradeRecord } from './old-formats.js';
import { Outbox } from './outbox.js';
import type { OnGameOver } from './outbox.js';
import { openPostgres } from './postgres.js';
import { checkRecord, recordOf, roomOf, summaryOf } from './record.js';
import type { RoomRecord } from './record.js';
import { migrate } from './schema.js';
import { openSqlite } from './sqlite.js';
import { Sweeper } from './sweeper.js';

const MAX_LISTED = 100;

/** How many rooms stay in memory once replayed, in case they are opened again. */
const MAX_REPLAYED = 1000;

interface Row {
  readonly id: string;
  readonly version: number;
  /** PostgreSQL gives a BIGINT as text. */
  readonly expires_at: number | string;
  readonly spare_seen_at: number | string | null;
  readonly record: string;
}

const ROWS = 'SELECT id, version, expires_at, spare_seen_at, record FROM tic_tac_toe_rooms';

export class Store {
  readonly #sweeper: Sweeper;
  readonly #outbox?: Outbox;
  /** By id, the oldest first. */
  readonly #replayed = new Map<string, Room>();
  /** Each room's record as stored. After a backup is restored, a version alone can mislead. */
  readonly #texts = new WeakMap<Room, string>();

  private constructor(
    private readonly database: Database,
    onGameOver?: OnGameOver,
  ) {
    this.#sweeper = new Sweeper(database);
    this.#outbox = onGameOver && new Outbox(database, onGameOver);
  }

  /** Fails with one line that names the database and the cause. */
  static async open(location: string, onGameOver?: OnGameOver): Promise<Store> {
    // SQLite would open a temporary database, and a restart would lose every room.
    if (typeof location !== 'string' || !location.trim()) {
      throw new TypeError('database is empty. Give it a SQLite file or a postgres:// URL.');
    }
    const connect = await driverFor(location);
    let database: Database | undefined;
    try {
      database = await connect();
      await migrate(database);
      return new Store(database, onGameOver);
    } catch (error) {
      await database?.close().catch(() => {});
      const withoutPassword = location.replace(/\/\/.*@/, '//').replace(/(:\/\/.*?)\?.*/, '$1');
      // eslint-disable-next-line preserve-caught-error -- the cause may hold the password
      throw new Error(`The database ${withoutPassword} cannot be opened: ${describe(error)}`);
    }
  }

  /** Only where instances can share the database. */
  get channel(): Channel | undefined {
    return this.database.channel;
  }

  /**
   * The room, unless it is gone or unreadable. `known` is the room as those who are connected to it
   * have it. Such a room does not expire, and is given back if it is still current.
   */
  async load(id: string, known?: Room): Promise<Room | null> {
    const row = await this.database.get<Row>(`${ROWS} WHERE id = $1`, id);
    if (!row || (!known && Number(row.expires_at) <= Date.now())) return null;
    if (row.spare_seen_at !== null) this.#sweeper.noteVisit(id, !known);
    const current = [known, this.#replayed.get(id)].find(
      (room) => room?.version === row.version && this.#texts.get(room) === row.record,
    );
    return current ?? read(row, (record) => this.#replay(row, record));
  }

  async add(room: Room): Promise<void> {
    await this.database.run(...this.#insertion(room));
  }

  /**
   * Writes a room over its previous version. Says false if that is gone, or no longer the latest.
   * A `finished` game is stored with it, and goes to `onGameOver`.
   */
  async replace(room: Room, finished?: FinishedGame): Promise<boolean> {
    const update: Statement = [
      `UPDATE tic_tac_toe_rooms SET version = $2, expires_at = $3, record = $5,
         spare_seen_at = CASE WHEN spare_seen_at IS NOT NULL THEN CAST($4 AS BIGINT) END,
         changed_at = $6, account_x = $7, account_o = $8
       WHERE id = $1 AND version = $2 - 1`,
      ...this.#columnsOf(room),
    ];
    const changed = await (finished && this.#outbox
      ? this.#outbox.runWithResult(update, finished)
      : this.database.run(...update));
    return changed > 0;
  }

  /** Adds a room from elsewhere, unless it was added before: it may have expired since. */
  async import(room: Room): Promise<void> {
    await this.database.runBoth(
      ['INSERT INTO tic_tac_toe_imported VALUES ($1) ON CONFLICT DO NOTHING', room.id],
      this.#insertion(room),
    );
  }

  /** An account's rooms, the latest first. Each seat has an index, of which only the end is read. */
  async list(account: string): Promise<RoomSummary[]> {
    const bySeat = SEATS.map(async (seat) => {
      // `+ 0` keeps the planner from reading the index of expiries instead.
      const rows = await this.database.all<Row>(
        `${ROWS} WHERE account_${seat} = $1 AND expires_at + 0 > $2
         ORDER BY changed_at DESC LIMIT ${MAX_LISTED}`,
        account,
        Date.now(),
      );
      return rows.flatMap((row) => read(row, (record) => summaryOf(row.id, record, seat)) ?? []);
    });
    const summaries = (await Promise.all(bySeat)).flat();
    return summaries.sort((a, b) => b.changedAt - a.changedAt).slice(0, MAX_LISTED);
  }

  /** Those of these rooms that still exist, as this visitor sees them. */
  async summaries(ids: readonly string[], who: Identity): Promise<RoomSummary[]> {
    const rows = await this.database.all<Row>(
      `${ROWS} WHERE id IN (SELECT value FROM json_each($1)) AND expires_at > $2`,
      JSON.stringify(ids),
      Date.now(),
    );
    return rows
      .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
      .flatMap(
        (row) => read(row, (record) => summaryOf(row.id, record, seatOf(record, who))) ?? [],
      );
  }

  /** Resolves if the rooms can be read. */
  async ping(): Promise<void> {
    await this.database.get('SELECT id FROM tic_tac_toe_rooms WHERE id = $1', '');
  }

  /** Deletes expired rooms and surplus spares, in slices, but no `connected` one. Never rejects. */
  sweep(connected: readonly Room[]): Promise<void> {
    return this.#sweeper.sweep(connected.map(({ id }) => id));
  }

  /** Waits a while for calls of `onGameOver`. A write that still waits for a lock then fails. */
  async close(): Promise<void> {
    this.#sweeper.close();
    await this.#outbox?.close();
    await this.database.close();
  }

  #replay({ id, version, record: text }: Row, record: RoomRecord): Room {
    const room = roomOf(id, version, record);
    this.#texts.set(room, text);
    this.#replayed.delete(id);
    this.#replayed.set(id, room);
    if (this.#replayed.size > MAX_REPLAYED) {
      this.#replayed.delete(this.#replayed.keys().next().value!);
    }
    return room;
  }

  #insertion(room: Room): Statement {
    return [
      `INSERT INTO tic_tac_toe_rooms
         (id, version, expires_at, spare_seen_at, record, changed_at, account_x, account_o)
       VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING`,
      ...this.#columnsOf(room),
    ];
  }

  #columnsOf(room: Room): Value[] {
    const { id, version, changedAt, wasJoined, players } = room;
    const text = JSON.stringify(recordOf(room));
    this.#texts.set(room, text);
    const spareSeenAt = wasJoined && this.#sweeper.mayKeepMore ? null : changedAt;
    const accounts = SEATS.map((seat) => players[seat]?.account ?? null);
    return [id, version, expiryOf(room), spareSeenAt, text, changedAt, ...accounts];
  }
}

/** Takes in each room of a rooms.json once. The file is only read. */
export async function importRooms(file: string, location: string): Promise<void> {
  const rooms = readRoomsFile(file);
  if (!rooms.length) return;
  const store = await Store.open(location);
  for (const room of rooms) await store.import(room);
  await store.close();
}

/** What `use` makes of a row's record. If that is damaged, it is logged, and no other room is lost. */
function read<Result>(row: Row, use: (record: RoomRecord) => Result): Result | null {
  try {
    return use(checkRecord(upgradeRecord(JSON.parse(row.record), Number(row.expires_at))));
  } catch (error) {
    log(`Room ${row.id} cannot be read: ${describe(error)}`);
    return null;
  }
}

/** Loads only the package that this kind of database needs. */
async function driverFor(location: string): Promise<() => Promise<Database>> {
  if (isPostgres(location)) {
    const pg = await importPeer(import('pg'), 'pg', location);
    return () => openPostgres(pg.default, location);
  }
  const libsql = await importPeer(import('libsql'), 'libsql', location);
  return () => openSqlite(libsql.default, location);
}
