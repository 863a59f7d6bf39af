// Serves the built site, and rooms for its "Play a friend".
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { pipeline } from 'node:stream';
import { context } from 'esbuild';
import { attachRooms } from 'tic-tac-toe-element/server';

const host = '127.0.0.1';
const files = await (
  await context({ logLevel: 'silent' })
).serve({ servedir: 'site', host, port: 0 });

// esbuild's server takes no WebSockets, so this one stands in front of it.
const server = createServer((asked, response) => {
  const { url: path, method, headers } = asked;
  const passed = request({ host, port: files.port, path, method, headers }, (answer) =>
    pipeline(answer, response.writeHead(answer.statusCode, answer.headers), () => {}),
  );
  asked.pipe(passed).on('error', () => response.destroy());
});
await attachRooms(server, { database: 'demo-rooms.db' });

const listen = (port) => once(server.listen(port, host), 'listening');
// With no PORT, any free port will do if 8000 is taken.
await (process.env.PORT ? listen(process.env.PORT) : listen(8000).catch(() => listen(0)));
console.log(`The demo is at http://localhost:${server.address().port}/`);
