// One server under measurement, in a process of its own: rooms-server.mjs [SQLite file].
// With no file it is boardgame.io's, which keeps its matches in memory.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { mock } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';

/** What the benchmark may ask of this process. */
const tasks = { usage: () => process.resourceUsage() };

async function ours(database) {
  const { attachRooms } = await import('../dist/lib/entries/server.js');
  const server = createServer();
  const timers = mock.method(globalThis, 'setInterval');
  const rooms = await attachRooms(server, { database });
  const [sweep] = timers.mock.calls.find((call) => call.arguments[1] === 60_000).arguments;
  mock.reset();
  await sweep();

  /** How long a sweep takes, and the longest that the event loop stands still meanwhile. */
  tasks.sweep = async () => {
    const pauses = monitorEventLoopDelay({ resolution: 1 });
    pauses.enable();
    await delay(10);
    const start = performance.now();
    await sweep();
    const total = performance.now() - start;
    await delay(10);
    pauses.disable();
    return { total, pause: pauses.max / 1e6 };
  };

  /** Milliseconds of CPU for one list. */
  tasks.list = async (player) => {
    const before = process.cpuUsage();
    for (let count = 0; count < 50; count++) {
      assert.equal((await rooms.list({ player })).length, 100);
    }
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000 / 50;
  };

  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

async function theirs() {
  const { Server } = await import('boardgame.io/dist/cjs/server.js');
  const { boardgame } = await import('./peers/boardgame.js');
  const server = Server({ games: [boardgame(15, 5)], origins: false });
  return (await server.run({ port: { port: 0, host: '127.0.0.1' } })).appServer;
}

const [database] = process.argv.slice(2);
const server = await (database ? ours(database) : theirs());
process.on('message', async ([task, value]) => process.send(await tasks[task](value)));
process.on('disconnect', () => process.exit());
process.send(server.address().port);
