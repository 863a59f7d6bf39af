import type { createAdapter } from '@socket.io/postgres-adapter';
import type Pg from 'pg';
import type { Database } from './database.js';
import { log } from './log.js';

const TIMEOUT_MS = 5000;

/** Where the adapter puts a message that is too long for NOTIFY. */
const LONG_MESSAGES = 'tic_tac_toe_messages';

export function openPostgres(pg: typeof Pg, adapt: typeof createAdapter, url: string): Database {
  const config = {
    connectionString: url,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
    keepAlive: true,
  };
  // A dropped connection is an `error` event, which ends the process unless something listens.
  const pool = new pg.Pool(config).on('error', log);
  pool.on('connect', (client) => client.on('error', log));

  // The adapter listens on a connection of its own. It never gives a dead one back, so each
  // restart of the database would cost the pool a place. And it retries even once closed.
  let listener: Pg.Client | undefined;
  const connect = (): Promise<unknown> =>
    new Promise((resolve, reject) => {
      const client = (listener = new pg.Client(config).on('error', log));
      client.connect((error?: Error) => {
        if (pool.ending) return;
        if (error) reject(error);
        else resolve(Object.assign(client, { release() {} }));
      });
    });
  let adapter: Database['adapter'];

  return {
    async define(sql) {
      // One query is one transaction, and holds the lock to its end.
      await pool.query(`
        SELECT pg_advisory_xact_lock(hashtext('tic_tac_toe'));
        CREATE TABLE IF NOT EXISTS ${LONG_MESSAGES} (
          id BIGSERIAL PRIMARY KEY, created_at TIMESTAMPTZ DEFAULT now(), payload BYTEA
        );
        ${sql}`);
    },
    get: async (sql, ...values) => (await pool.query(sql, values)).rows[0],
    run: async (sql, ...values) => (await pool.query(sql, values)).rowCount ?? 0,
    close: async () => void (await Promise.all([pool.end(), listener?.end()])),
    get adapter() {
      const connections = { connect, query: pool.query.bind(pool) } as unknown as Pg.Pool;
      const options = { channelPrefix: 'tic-tac-toe', tableName: LONG_MESSAGES, errorHandler: log };
      return (adapter ??= adapt(connections, options));
    },
  };
}
