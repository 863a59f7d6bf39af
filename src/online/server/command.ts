// tic-tac-toe-server: rooms and a ready page, set up by environment variables.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6 } from 'node:net';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { isIntegerIn } from '../../rules/board.js';
import { attachRooms } from './attach.js';
import { describe } from './log.js';
import { loadSite } from './site.js';
import { importRooms } from './store.js';

const USAGE =
  'tic-tac-toe-server takes no arguments. It reads PORT, HOST, DATABASE_URL, ORIGINS and ROOMS_FILE.';

/** Serves until a signal says to stop. If it cannot start, it exits with one line that says why. */
export async function runCommand(env: NodeJS.ProcessEnv, args: string[]): Promise<void> {
  if (args.length) exitWith(USAGE);
  await serve(env).catch(exitWith);
}

function exitWith(error: unknown): never {
  console.error(describe(error));
  process.exit(1);
}

async function serve(env: NodeJS.ProcessEnv): Promise<void> {
  const port = Number(env.PORT || 8080);
  if (!isIntegerIn(port, 0, 65_535)) throw new Error(`PORT is 0 to 65535, not "${env.PORT}".`);
  const host = env.HOST || '127.0.0.1';
  const roomsFile = env.ROOMS_FILE || 'rooms.json';
  const database = env.DATABASE_URL || join(dirname(roomsFile), 'rooms.db');
  const origins = env.ORIGINS?.match(/[^\s,]+/g) ?? undefined;

  const server = createServer();
  await importRooms(roomsFile, database);
  const rooms = await attachRooms(server, { database, origins });
  server.on('request', await loadSite(rooms));
  await once(server.listen(port, host), 'listening').catch((cause) => {
    const reason = cause.code === 'EADDRINUSE' ? 'it is in use. Set PORT to another.' : cause.code;
    throw new Error(`Cannot listen on port ${port} of ${host}: ${reason}`, { cause });
  });

  async function stop(): Promise<void> {
    server.close();
    await rooms.close().catch(exitWith);
    // Do not wait for a download to end.
    process.exit(0);
  }
  process.once('SIGTERM', stop).once('SIGINT', stop);
  const address = `${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  console.log(`Play at http://${address}/`);
}
