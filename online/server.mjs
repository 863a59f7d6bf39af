// Serves the page, starts rooms, and hands each WebSocket to sockets.mjs.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';
import { newRoom } from './rooms.mjs';
import { welcome } from './sockets.mjs';
import { saveRoom } from './store.mjs';

const PORT = Number(process.env.PORT || 8080);
const HOST = process.env.HOST || '127.0.0.1';

const read = (name) => readFileSync(new URL(import.meta.resolve(name)));
const FILES = new Map([
  ['/', ['text/html', read('./index.html')]],
  ['/page.css', ['text/css', read('./page.css')]],
  ['/page.js', ['text/javascript', read('./page.js')]],
  ['/tic-tac-toe.js', ['text/javascript', read('tic-tac-toe-element/dist/tic-tac-toe.js')]],
]);

const secret = () => randomBytes(12).toString('hex');
const playerOf = ({ headers }) => headers.cookie?.match(/(?:^|; )ttt-player=(\w{24})\b/)?.[1];
const isFromOurPage = ({ headers }) => headers.origin?.split('://')[1] === (headers.host ?? '');

function serveFile(request, response) {
  const [type, body] = FILES.get(request.url.split('?')[0]) ?? [];
  if (!body) return response.writeHead(404).end('There is no such page.');
  // The page brings the player's secret, so it is there before any seat depends on it.
  const cookie = `ttt-player=${playerOf(request) ?? secret()}; Max-Age=31536000; HttpOnly; SameSite=Lax`;
  if (type === 'text/html') response.setHeader('set-cookie', cookie);
  response.writeHead(200, { 'content-type': type, 'cache-control': 'private, no-cache' }).end(body);
}

function startRoom(request, response) {
  if (!isFromOurPage(request)) return response.writeHead(403).end('Start from the game’s page.');
  if (!playerOf(request)) return response.writeHead(403).end('Allow cookies to play.');
  try {
    const id = secret();
    saveRoom(id, newRoom(playerOf(request)));
    response.writeHead(303, { location: `?room=${id}` }).end();
  } catch (error) {
    response.writeHead(503).end(error.message);
  }
}

const server = createServer((request, response) => {
  response.setHeader('content-type', 'text/plain; charset=utf-8');
  (request.method === 'POST' ? startRoom : serveFile)(request, response);
});

new WebSocketServer({
  server,
  maxPayload: 256,
  verifyClient: ({ req }, answer) => answer(isFromOurPage(req), 403),
}).on('connection', (socket, request) => {
  const id = new URLSearchParams(request.url.split('?')[1]).get('room');
  welcome(socket, id, playerOf(request));
});

server.listen(PORT, HOST, () => console.log(`Play at http://${HOST}:${server.address().port}/`));
