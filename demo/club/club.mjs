// A club whose members play under their own names. docs/online.md says how to run it.
import { randomUUID } from 'node:crypto';
import { createServer, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import cookieSession from 'cookie-session';
import express from 'express';
import { attachRooms } from 'tic-tac-toe-element/server';

const { PORT = 3000, ORIGIN = `http://127.0.0.1:${PORT}`, SECRET = randomUUID() } = process.env;
const members = ['Ana', 'Bo', 'Cy'].map((name, index) => ({ id: `u${index}`, name }));
const named = (name) => members.find((member) => member.name === name);
const memberOf = ({ session }) => members.find(({ id }) => id === session.id) ?? null;

const session = cookieSession({ secret: SECRET, sameSite: 'lax' });
const app = express().use(session, express.urlencoded());
const server = createServer(app);
const rooms = await attachRooms(server, {
  origins: [ORIGIN],
  // The rooms' requests do not pass through Express, so their session is read here.
  async identify(request) {
    await promisify(session)(request, new ServerResponse(request));
    return memberOf(request);
  },
  onGameOver: ({ room, round, players, winner }) => console.log(room, round, players, winner),
});

app.use(express.static('public', { index: 'club.html' }));
app.get('/healthz', (request, response) => rooms.ping().then(() => response.send('ok')));
// This takes anyone's word for who they are. Put your site's own sign-in here.
app.post('/sign-in', (request, response) => {
  request.session = { id: named(request.body?.name)?.id };
  // Someone who came by an invitation goes back to it.
  response.redirect(`/${new URL(request.get('referer') ?? '/', ORIGIN).search}`);
});
app.use((request, response, next) => (memberOf(request) ? next() : response.sendStatus(401)));
app.get('/games', async (request, response) => {
  response.json(await rooms.list({ player: memberOf(request).id }));
});
app.post('/games', async (request, response) => {
  const [X, O] = [memberOf(request), named(request.body?.name)];
  if (!O || O === X) return response.status(400).send('Choose another member.');
  const { room } = await rooms.create({ rules: { size: 15 }, players: { X, O } });
  response.redirect(`/?room=${room}`);
});

server.listen(PORT, '127.0.0.1', () => console.log(`The club is at ${ORIGIN}/`));
process.once('SIGTERM', () => rooms.close().finally(() => server.close()));
