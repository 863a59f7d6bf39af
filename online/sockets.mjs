// Who is connected to which room, and what they are told.
import { act, join, seatOf } from './rooms.mjs';
import { loadRoom, saveRoom } from './store.mjs';

const MAX_VISITORS = 50;
const BEAT_MS = 5000;
const MAX_MESSAGES_PER_BEAT = 50;
/** The close code after which the page shows the reason, and does not reconnect. */
const REFUSED = 4000;
const NO_ROOM = 'There is no such room. Check the link, or start a new one.';

const visitors = new Set();
const visitorsOf = (id) => [...visitors].filter((visitor) => visitor.id === id);

export function welcome(socket, id, player) {
  // An oversized message closes its own socket. With no listener, it would stop the server.
  socket.on('error', (error) => console.warn(error.message));
  if (!player) return socket.close(REFUSED, 'Allow cookies to play.');
  if (!loadRoom(id)) return socket.close(REFUSED, NO_ROOM);
  const room = join(loadRoom(id), player);
  const seat = seatOf(room, player);
  // Each seat has its own count, so that watchers cannot crowd a player out.
  if (visitorsOf(id).filter((other) => other.seat === seat).length >= MAX_VISITORS) {
    return socket.close(REFUSED, 'This room is full.');
  }
  try {
    if (room !== loadRoom(id)) saveRoom(id, room);
  } catch (error) {
    console.error(error);
    return socket.close(1011);
  }

  const visitor = { socket, id, seat, isAlive: true, messages: 0 };
  visitors.add(visitor);
  tellAll(id);
  socket.on('message', (text) => hear(visitor, text));
  socket.on('pong', () => (visitor.isAlive = true));
  socket.on('close', () => {
    visitors.delete(visitor);
    tellAll(id);
  });
}

function hear(visitor, text) {
  const { socket, id, seat } = visitor;
  if (++visitor.messages > MAX_MESSAGES_PER_BEAT) return socket.close(1008, 'Too many messages.');
  try {
    saveRoom(id, act(loadRoom(id), seat, JSON.parse(text)));
    tellAll(id);
  } catch (error) {
    tell(visitor, error.message);
  }
}

/** Every message holds the whole match, so a page that missed one needs nothing special. */
function tell({ socket, id, seat }, error) {
  if (!loadRoom(id)) return socket.close(REFUSED, NO_ROOM);
  const { players, match, rematch } = loadRoom(id);
  const isHere = (mark) => visitorsOf(id).some((visitor) => visitor.seat === mark);
  const away = ['X', 'O'].filter((mark) => !isHere(mark));
  socket.send(JSON.stringify({ seat, match, rematch, away, isSeatFree: !players.O, error }));
}

const tellAll = (id) => visitorsOf(id).forEach((visitor) => tell(visitor));

setInterval(() => {
  for (const visitor of visitors) {
    if (!visitor.isAlive) visitor.socket.terminate();
    Object.assign(visitor, { isAlive: false, messages: 0 });
    visitor.socket.ping();
    visitor.socket.send(''); // A page cannot see pings.
  }
}, BEAT_MS);
