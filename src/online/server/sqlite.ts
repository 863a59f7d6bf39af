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
  function prepared(sql: string): Libsql.Statement {
    if (!statements.has(sql)) statements.set(sql, sqlite.prepare(sql.replaceAll('$', '?')));
    return statements.get(sql)!;
  }

  // Without BEGIN and COMMIT, libsql leaves a statement open when it finds the file locked,
  // and later writes then seem to succeed but never reach the disk.
  function commit<Result>(write: () => Result): Result {
    sqlite.exec('BEGIN IMMEDIATE');
    try {
      const result = write();
      sqlite.exec('COMMIT');
      return result;
    } finally {
      if (sqlite.inTransaction) sqlite.exec('ROLLBACK');
    }
  }

  return {
    define: async (sql) => void commit(() => sqlite.exec(sql)),
    get: async (sql, ...values) => prepared(sql).get(values) as never,
    run: async (sql, ...values) => commit(() => prepared(sql).run(values).changes),
    async close() {
      // Leave everything in the one file, so that a copy of it is a whole backup.
      sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      sqlite.close();
    },
  };
}
