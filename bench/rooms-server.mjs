// One server under measurement, in a process of its own: rooms-server.mjs [SQLite file].
// With no file it is boardgame.io's, which keeps its matches in memory.
import { once } from 'node:events';
import { createServer } from 'node:http';

async function ours(database) {
  const { attachRooms } = await import('../dist/lib/entries/server.js');
  const server = createServer();
  await attachRooms(server, { database });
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
process.on('message', () => process.send(process.resourceUsage()));
process.on('disconnect', () => process.exit());
process.send(server.address().port);
