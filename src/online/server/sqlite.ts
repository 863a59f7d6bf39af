import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';
import type Libsql from 'libsql';
import type { Database } from './database.js';

export function openSqlite(Sqlite: typeof Libsql, file: string): Database {
  // libsql would take a URL for a remote database, and gives only a number for a missing folder.
  if (file.includes('://')) throw new Error('It is neither a file nor a postgres:// URL.');
  accessSync(dirname(file), constants.W_OK);
  const sqlite = new Sqlite(file);
  sqlite.exec('PRAGMA busy_timeout = 1000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');

  const statements = new Map<string, Libsql.Statement>();
  function use<Result>(sql: string, action: (statement: Libsql.Statement) => Result): Result {
    const statement = statements.get(sql) ?? sqlite.prepare(sql.replaceAll('$', '?'));
    // Keep a statement only while it works: libsql does not reset one that has failed.
    statements.delete(sql);
    const result = action(statement);
    statements.set(sql, statement);
    return result;
  }

  return {
    define: async (sql) => void sqlite.exec(`BEGIN IMMEDIATE; ${sql}; COMMIT`),
    get: async (sql, ...values) => use(sql, (statement) => statement.get(values) as never),
    run: async (sql, ...values) => use(sql, (statement) => statement.run(values).changes),
    async close() {
      // Leave everything in the one file, so that a copy of it is a whole backup.
      sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      sqlite.close();
    },
  };
}
