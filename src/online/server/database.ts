// What the store needs of SQLite or PostgreSQL.
import type { ServerOptions } from 'socket.io';

export type Value = string | number | null;

/** Its SQL numbers the values as `$1`, `$2` and so on. */
export interface Database {
  /** Runs statements that create tables, all or none, while no other instance does. */
  define(sql: string): Promise<void>;
  /** The first row of a query. */
  get<Row>(sql: string, ...values: Value[]): Promise<Row | undefined>;
  /** Resolves, to the number of rows changed, once the change is on disk. */
  run(sql: string, ...values: Value[]): Promise<number>;
  close(): Promise<void>;
  /** How instances that share the database reach each other. */
  readonly adapter?: ServerOptions['adapter'];
}

export const isPostgres = (location: string): boolean => /^postgres(ql)?:\/\//i.test(location);

/** Waits for an optional peer. If it is missing, says how to install all that the database needs. */
export async function importPeer<Module>(
  loading: Promise<Module>,
  name: string,
  location: string,
): Promise<Module> {
  try {
    return await loading;
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw cause;
    const drivers = isPostgres(location) ? 'pg @socket.io/postgres-adapter' : 'libsql';
    throw new Error(`The package ${name} is missing. Run: npm install socket.io ${drivers}`, {
      cause,
    });
  }
}
