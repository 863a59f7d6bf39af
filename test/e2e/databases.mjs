// Either kind of database behind one face, and rooms on it in the test's own process.
import { createServer } from 'node:http';
import { join } from 'node:path';
import Sqlite from 'libsql';
import pg from 'pg';
import { attachRooms } from 'tic-tac-toe-element/server';
import { afterTest, listen, newFolder } from './rooms-support.mjs';

/** `lock` keeps every other writer out, until the function that it gives is called. */
export function newSqlite() {
  const url = join(newFolder(), 'rooms.db');
  const [reader, locker] = [new Sqlite(url), new Sqlite(url)];
  for (const each of [reader, locker]) each.exec('PRAGMA busy_timeout = 10000');
  afterTest(() => [reader, locker].forEach((each) => each.close()));
  return {
    url,
    sql: async (text) => (/^SELECT/.test(text) ? reader.prepare(text).all() : reader.exec(text)),
    async lock() {
      locker.exec('BEGIN IMMEDIATE');
      return () => locker.exec('ROLLBACK');
    },
  };
}

export async function newPostgres(postgres) {
  const url = await postgres.create();
  return {
    url,
    sql: (text) => postgres.query(url, text),
    async lock(table = 'tic_tac_toe_rooms') {
      const locker = new pg.Client(url);
      await locker.connect();
      afterTest(() => locker.end());
      await locker.query(`BEGIN; LOCK ${table}`);
      return () => locker.end();
    },
  };
}

/** The name of each kind, and the function that makes an empty one. */
export const bothKinds = (postgres) => [
  ['SQLite', newSqlite],
  ['PostgreSQL', () => newPostgres(postgres)],
];

export async function countRows(database, table) {
  return Number((await database.sql(`SELECT count(*) AS count FROM ${table}`))[0].count);
}

export async function roomsOn({ url: database }, options) {
  const server = createServer();
  const rooms = await attachRooms(server, { database, ...options });
  afterTest(rooms.close);
  return { ...(await listen(server)), rooms };
}

/** The lines that the rooms log from now on. */
export function watchLog(test) {
  const lines = [];
  test.mock.method(console, 'error', (line) => lines.push(line));
  return lines;
}
