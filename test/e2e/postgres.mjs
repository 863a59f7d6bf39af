// A throwaway PostgreSQL on a free port, which a test may stop and start.
import { execFile, execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort } from './rooms-support.mjs';
import { scratchFolder } from './support.mjs';

/** Debian keeps the programs off the PATH. */
const DEBIAN = '/usr/lib/postgresql';
const BIN = existsSync(DEBIAN) ? join(DEBIAN, readdirSync(DEBIAN).at(-1), 'bin') : '';

/** PostgreSQL does not run as root. */
const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};

export function usePostgres() {
  const cwd = scratchFolder();
  chmodSync(cwd, 0o777);
  const run = (program, ...args) =>
    promisify(execFile)(join(BIN, program), ['-D', 'data', ...args], { cwd, ...user });
  let port;
  let databases = 0;

  const urlOf = (name) => `postgres://rooms:hush@127.0.0.1:${port}/${name}`;
  const start = () =>
    run('pg_ctl', '-l', 'log', '-o', `-h 127.0.0.1 -p ${port} -k ${cwd}`, 'start');
  const stop = (mode = 'fast') => run('pg_ctl', '-m', mode, 'stop');
  async function query(url, sql) {
    const client = new pg.Client(url);
    await client.connect();
    return (await client.query(sql).finally(() => client.end())).rows;
  }
  /** The URL of a new, empty database. */
  async function create(options = '') {
    const name = `rooms_${++databases}`;
    await query(urlOf('postgres'), `CREATE DATABASE ${name} ${options}`);
    return urlOf(name);
  }
  /** Restarts it as a standby. Gives the function that makes it a primary again. */
  async function demote() {
    await stop();
    writeFileSync(join(cwd, 'data/standby.signal'), '', { mode: 0o666 });
    await start();
    return () => run('pg_ctl', 'promote');
  }

  before(async () => {
    port = await freePort();
    await run(
      'initdb',
      '--username=rooms',
      '--auth=trust',
      '--no-sync',
      '--no-locale',
      '-E',
      'UTF8',
    );
    await start();
  });
  after(() => stop('immediate'));
  return { start, stop, demote, create, query };
}
