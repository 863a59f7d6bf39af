// The tables. Each step leads from one version to the next, and a released step never changes.
import type { Database } from './database.js';
import { describe } from './log.js';

const STEPS = [
  `CREATE TABLE tic_tac_toe_schema (version INTEGER NOT NULL);
   INSERT INTO tic_tac_toe_schema VALUES (1);
   CREATE TABLE tic_tac_toe_rooms (
     id TEXT PRIMARY KEY,
     version INTEGER NOT NULL,
     expires_at BIGINT NOT NULL,
     spare_seen_at BIGINT, -- NULL once the room is kept
     record TEXT NOT NULL
   );
   CREATE INDEX tic_tac_toe_spares ON tic_tac_toe_rooms (spare_seen_at)
     WHERE spare_seen_at IS NOT NULL;
   CREATE TABLE tic_tac_toe_imported (id TEXT PRIMARY KEY)`,

  // No record is rewritten: old-formats.ts reads an old one, until its room next changes.
  // The results may be there already, if a dump of version 1 was restored over version 2.
  `ALTER TABLE tic_tac_toe_rooms ADD changed_at BIGINT;
   ALTER TABLE tic_tac_toe_rooms ADD account_x TEXT;
   ALTER TABLE tic_tac_toe_rooms ADD account_o TEXT;
   CREATE INDEX tic_tac_toe_by_x ON tic_tac_toe_rooms (account_x, changed_at)
     WHERE account_x IS NOT NULL;
   CREATE INDEX tic_tac_toe_by_o ON tic_tac_toe_rooms (account_o, changed_at)
     WHERE account_o IS NOT NULL;
   CREATE INDEX tic_tac_toe_by_expiry ON tic_tac_toe_rooms (expires_at);
   CREATE TABLE IF NOT EXISTS tic_tac_toe_results (
     id TEXT PRIMARY KEY,
     attempts INTEGER NOT NULL,
     due_at BIGINT NOT NULL,
     game TEXT NOT NULL
   );
   CREATE INDEX IF NOT EXISTS tic_tac_toe_by_attempts ON tic_tac_toe_results (attempts, due_at);
   DROP TABLE IF EXISTS tic_tac_toe_messages;
   UPDATE tic_tac_toe_schema SET version = 2`,
];

/** Brings the tables up to date. If they are, it needs no permission to create any. */
export async function migrate(database: Database): Promise<void> {
  const version = await versionOf(database);
  if (version === STEPS.length) return;
  if (!STEPS[version]) throw new Error(`Its schema has version ${version}, not ${STEPS.length}.`);
  try {
    await database.define(STEPS.slice(version).join(';'));
  } catch (cause) {
    // Of instances that start together, one takes the steps, and the others fail to repeat them.
    if ((await versionOf(database)) !== version) return migrate(database);
    throw new Error(`Its tables cannot be ${version ? 'upgraded' : 'made'}: ${describe(cause)}`, {
      cause,
    });
  }
}

/** 0 for a database with no tables. */
async function versionOf(database: Database): Promise<number> {
  try {
    const row = await database.get<{ version: number }>('SELECT version FROM tic_tac_toe_schema');
    return row!.version;
  } catch (error) {
    if (Object(error).code === '42P01' || /no such table/.test(describe(error))) return 0;
    throw error;
  }
}
