import type Pg from 'pg';
import type { Database, Statement } from './database.js';
import { describe, log } from './log.js';
import { PostgresChannel } from './postgres-channel.js';

const TIMEOUT_MS = 5000;
const MIGRATION_MS = 60_000;

// pg's `query_timeout` only stops waiting, so the database must give up first, and by itself.
// These are set after connecting, because PgBouncer refuses them as options of the connection.
const SETTINGS = `
  SET statement_timeout = ${TIMEOUT_MS};
  SET idle_in_transaction_session_timeout = ${TIMEOUT_MS};
  SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'`;

const translate = (sql: string): string =>
  sql
    .replaceAll(':now', 'CAST(extract(epoch FROM now()) * 1000 AS BIGINT)')
    .replaceAll('json_each', 'json_array_elements_text');

const execute = (client: Pg.PoolClient, [sql, ...values]: Statement): Promise<Pg.QueryResult> =>
  client.query(translate(sql), values);

export async function openPostgres(pg: typeof Pg, url: string): Promise<Database> {
  const config = {
    connectionString: url,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS + 1000,
  };
  // A dropped connection is an `error` event, which ends the process unless something listens.
  const pool = new pg.Pool(config).on('error', log);
  pool.on('connect', (client) => client.on('error', log));

  const configured = new WeakSet<Pg.PoolClient>();
  async function withClient<Result>(
    work: (client: Pg.PoolClient) => Promise<Result>,
  ): Promise<Result> {
    const client = await pool.connect();
    try {
      if (!configured.has(client)) await client.query(SETTINGS);
      configured.add(client);
      const result = await work(client);
      client.release();
      return result;
    } catch (error) {
      // Closing the connection ends any transaction, and the next may reach a new primary.
      client.release(true);
      throw error;
    }
  }
  const query = (...statement: Statement): Promise<Pg.QueryResult> =>
    withClient((client) => execute(client, statement));

  const channel = new PostgresChannel(() => new pg.Client(config), query);
  const database: Database = {
    channel,
    get: async (...statement) => (await query(...statement)).rows[0],
    all: async (...statement) => (await query(...statement)).rows,
    run: async (...statement) => (await query(...statement)).rowCount ?? 0,
    runBoth: (first, second) =>
      withClient(async (client) => {
        await client.query('BEGIN');
        const changed = (await execute(client, first)).rowCount ?? 0;
        if (changed) await execute(client, second);
        await client.query('COMMIT');
        return changed;
      }),
    define: (sql) =>
      withClient(async (client) => {
        const text = `BEGIN; SET LOCAL statement_timeout = ${MIGRATION_MS}; ${sql}; COMMIT`;
        await client.query({ text, query_timeout: MIGRATION_MS + 1000 } as Pg.QueryConfig);
      }),
    async close() {
      channel.close();
      await pool.end();
    },
  };

  try {
    await checkFitness(database);
    await channel.open();
    return database;
  } catch (cause) {
    await database.close();
    if (!/certificate/.test(describe(cause))) throw cause;
    const cure =
      "pg verifies it even with sslmode=require: name its authority's file as sslrootcert";
    throw new Error(`${describe(cause)}. ${cure}.`, { cause });
  }
}

/** Throws at the start for what would otherwise fail in the middle of a game. */
async function checkFitness(database: Database): Promise<void> {
  const [{ encoding, read_only, forbidden }] = (await database.all(`
    SELECT current_setting('server_encoding') AS encoding,
      current_setting('transaction_read_only') AS read_only,
      (SELECT string_agg(needed || ' on ' || relname, ', ')
       FROM pg_class, unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) AS needed
       WHERE relname IN ('tic_tac_toe_rooms', 'tic_tac_toe_results')
         AND pg_table_is_visible(oid) AND NOT has_table_privilege(oid, needed)) AS forbidden`)) as [
    Record<string, string | null>,
  ];
  if (read_only === 'on') throw new Error('It is read-only, as a standby is.');
  // SQL_ASCII stores any bytes as they come.
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') {
    throw new Error(`Its encoding is ${encoding}, and players' names need UTF8.`);
  }
  if (forbidden) throw new Error(`The role lacks permission for ${forbidden}.`);
}
