/** Three of the server's beats. */
const SILENCE_MS = 15_000;
const REFUSED = 4000;

const game = document.querySelector('tic-tac-toe');
const { start, invitation, invite, link, copy, note, again } = Object.fromEntries(
  [...document.querySelectorAll('[id]')].map((element) => [element.id, element]),
);
let socket, watchdog;

function connect() {
  socket = new WebSocket(link.value.replace('http', 'ws'));
  socket.onmessage = ({ data }) => {
    expectBeat();
    if (data) show(JSON.parse(data));
  };
  socket.onclose = ({ code, reason }) => (code === REFUSED ? showStart(reason) : reconnect());
  expectBeat();
}

function expectBeat() {
  clearTimeout(watchdog);
  watchdog = setTimeout(reconnect, SILENCE_MS);
}

function reconnect() {
  clearTimeout(watchdog);
  // A dead socket can take minutes to report that it has closed.
  socket.onclose = null;
  socket.close();
  game.disabled = true;
  offer(invitation);
  say('Reconnecting…');
  setTimeout(connect, 1000);
}

function show(news) {
  const { seat, match, rematch, isSeatFree } = news;
  Object.assign(game, { seat, disabled: !seat, controls: `status score ${seat ? 'review' : ''}` });
  // One new move is played, so that it is announced. Loading an equal match does nothing.
  if (match.moves.length === game.game.moves.length + 1) game.play(match.moves.at(-1));
  game.load(match);
  offer(seat && !game.game.turn ? again : invitation);
  again.textContent = rematch && rematch !== seat ? 'Accept the rematch' : 'Rematch';
  invite.textContent = isSeatFree ? 'Send this link to a friend' : 'Others can watch at this link';
  say(news.error ?? `${seat ? `You play ${seat}.` : 'You are watching.'} ${situation(news)}`);
}

function situation({ seat, rematch, away, isSeatFree }) {
  if (isSeatFree) return 'Nobody has joined yet.';
  if (away.length) return away.length > 1 ? 'Both players are away.' : `${away[0]} is away.`;
  if (rematch) return rematch === seat ? 'You asked for a rematch.' : `${rematch} wants a rematch.`;
  return '';
}

function showStart(reason) {
  clearTimeout(watchdog);
  game.disabled = true;
  offer(start);
  say(reason);
}

function offer(next) {
  for (const step of [start, invitation, again]) step.hidden = step !== next;
}

/** A screen reader would repeat a sentence that is written again. */
function say(text) {
  if (note.textContent !== text) note.textContent = text;
}

const send = (message) => socket.send(JSON.stringify(message));
game.addEventListener('game-move', ({ detail: { cell, by } }) => {
  // A move that came from the server is played by script, and is not sent back.
  if (by === 'player') send({ type: 'move', cell });
});
again.addEventListener('click', () => send({ type: 'rematch' }));
copy.addEventListener('click', async () => {
  link.select(); // Over plain HTTP there is no clipboard, and the player copies the selection.
  await navigator.clipboard.writeText(link.value);
  copy.textContent = 'Copied';
  setTimeout(() => (copy.textContent = 'Copy'), 2000);
});

link.value = location.href.split('#')[0];
if (new URLSearchParams(location.search).has('room')) connect();
else showStart('Play a friend by sending a link.');
