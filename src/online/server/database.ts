// What the store needs of SQLite or PostgreSQL.

export type Value = string | number | null;

export type Statement = readonly [sql: string, ...values: Value[]];

/**
 * The same SQL serves both. It numbers its values `$1`, `$2` and so on. `:now` is the database's
 * time in milliseconds, and `json_each($1)` has a `value` for each string of a JSON array.
 */
export interface Database {
  /** The first row of a query. */
  get<Row>(...query: Statement): Promise<Row | undefined>;
  all<Row>(...query: Statement): Promise<Row[]>;
  /** Resolves, to the number of rows changed, once the change is on disk. */
  run(...change: Statement): Promise<number>;
  /** Runs `second` only if `first` has changed a row, and stores both or neither. */
  runBoth(first: Statement, second: Statement): Promise<number>;
  /** Runs statements that change the tables: all of them, or none. */
  define(sql: string): Promise<void>;
  close(): Promise<void>;
  /** Only where instances can share the database. */
  readonly channel?: Channel;
}

/** How instances reach each other. A message may be lost, or overtake another. */
export interface Channel<Message = unknown> {
  /** To every other instance. As JSON, a message must be under 7,900 bytes. */
  send(message: Message): void;
  listen(hear: (message: Message) => void): void;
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
    const driver = isPostgres(location) ? 'pg' : 'libsql';
    throw new Error(`The package ${name} is missing. Run: npm install socket.io ${driver}`, {
      cause,
    });
  }
}
