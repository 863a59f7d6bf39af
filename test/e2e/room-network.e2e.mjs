// Rooms on a network that delays, loses and refuses, and under other addresses.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import Sqlite from 'libsql';
import {
  accept,
  invite,
  line,
  linkAt,
  roomWith,
  site,
  takeTurns,
  twoPlayers,
  visit,
} from './room-pages.mjs';
import { proxy, X_WINS } from './rooms-support.mjs';
import { cell } from './support.mjs';

/** Two players, and the line that X is on. */
async function onLine() {
  const server = await site();
  const way = await line(server);
  const [x, o] = await twoPlayers(server, way);
  return { server, way, x, o };
}

function sql({ cwd }, text) {
  const database = new Sqlite(join(cwd, 'rooms.db'));
  database.exec(text);
  database.close();
}

it('shows a winning move once, whatever news crosses it', async () => {
  const { server, way, x, o } = await onLine();
  await takeTurns([x, o], X_WINS.slice(0, -1));
  const changes = await x.heard('game-change', 'reason');
  way.hold('up');
  await x.play(2);
  await x.sees(X_WINS);
  await o.type('b\n');
  await x.reaches(() => x.board(({ oName }) => oName), 'Bob');
  const watcher = await visit(linkAt(server, await x.id()));
  await watcher.is('watching');
  way.release();

  await o.press('rematch');
  await x.says('Bob asks for a rematch. You play X.');
  await watcher.sees(X_WINS);
  assert.deepEqual(await x.heard('game-change', 'reason'), [...changes, 'move']);
  assert.deepEqual(await watcher.heard('game-move', 'cell'), [2]);
  for (const visitor of [x, o, watcher])
    assert.deepEqual(await visitor.heard('game-over', 'score'), [{ X: 1, O: 0, ties: 0 }]);
});

it('does not take a move from a stalled tab as the next one', async () => {
  const [x, o] = await twoPlayers(await site());
  const stalled = await visit(x.page.url(), { beside: x });
  await stalled.is('playing');
  // One browser has one address for the server, so this tab's own socket is what stalls.
  await stalled.page.evaluate(() => {
    const { send } = WebSocket.prototype;
    const waiting = [];
    WebSocket.prototype.send = function (data) {
      waiting.push(() => send.call(this, data));
    };
    window.carryOn = () => {
      WebSocket.prototype.send = send;
      for (const go of waiting) go();
    };
  });
  await stalled.play(8);
  await stalled.sees([8]);
  await x.page.bringToFront();
  await takeTurns([x, o], [4, 0]);
  await stalled.page.evaluate('carryOn()');
  await stalled.sees([4, 0]);
  await stalled.is('playing');
  await takeTurns([x, o], [2]);
  await stalled.sees([4, 0, 2]);
});

for (const [lost, direction] of [
  ['a move', 'up'],
  ['the answer to a move', 'down'],
]) {
  it(`plays on after ${lost} is lost, with one event for each move`, async () => {
    const { way, x, o } = await onLine();
    way.hold(direction);
    await x.play(4);
    if (direction === 'down') await o.play(0);
    way.cut();
    if (direction === 'up') await o.play(0);
    await x.sees([4, 0]);
    await takeTurns([x, o], [8]);
    assert.ok((await x.heard('room-change', 'state')).includes('reconnecting'));
    for (const player of [x, o])
      assert.deepEqual(await player.heard('game-move', 'cell'), [4, 0, 8]);
  });
}

it('stops showing a stale board as live when the page wakes, and catches up', async () => {
  const server = await site();
  const [x, o] = await twoPlayers(server);
  const way = await line(server);
  // With no polling, only waking can notice the silence before the server's next ping.
  const prepare = (page) => page.evaluateOnNewDocument('setInterval = () => 0');
  const watcher = await visit(linkAt(way, await x.id()), { prepare });
  await watcher.is('watching');
  way.hold('up', 'down');
  await takeTurns([x, o], X_WINS);

  const stateOnWaking = await watcher.room((room) => {
    const anHourOn = Date.now() + 3_600_000;
    Date.now = () => anHourOn;
    document.dispatchEvent(new Event('visibilitychange'));
    return room.state;
  });
  assert.equal(stateOnWaking, 'reconnecting');
  await watcher.says('No connection. Trying again…');
  way.release();
  await watcher.is('watching');
  await watcher.sees(X_WINS);
  assert.deepEqual(await watcher.heard('game-move', 'cell'), X_WINS);
  assert.deepEqual(await watcher.heard('game-over', 'winner'), ['X']);
});

it('takes no move while the line is dead', async () => {
  const { way, x, o } = await onLine();
  way.hold('up', 'down');
  await x.page.evaluate(() => dispatchEvent(new Event('online')));
  await x.is('reconnecting');
  await x.page.click(cell(0));
  assert.deepEqual(await x.moves(), []);
  way.cut();
  await takeTurns([x, o], [4]);
});

it('does not ask about resigning over the word that the line is dead', async () => {
  const { way, x, o } = await onLine();
  await takeTurns([x, o], [4]);
  await x.press('resign');
  await x.says(/^Do you give this game up/);
  way.hold('up', 'down');
  await x.page.evaluate(() => dispatchEvent(new Event('online')));
  await x.says('No connection. Trying again…');
  await x.press('resign');
  await x.offers('takeback resign name show-link leave');
  assert.equal(await x.page.$eval(x.control('resign'), (it) => it.ariaDisabled), 'true');
});

it('keeps a move through a fault of the database, and says what is wrong', async ({ mock }) => {
  mock.method(console, 'error', () => {});
  const server = await site();
  const [x, o] = await twoPlayers(server);
  const full = "BEFORE UPDATE ON tic_tac_toe_rooms BEGIN SELECT RAISE(FAIL, 'disk full'); END";
  sql(server, `CREATE TRIGGER full ${full}`);
  await x.play(4);
  await x.says('Something went wrong on the server. You play X. Your move is not sent yet.');
  sql(server, 'DROP TRIGGER full');
  await o.sees([4]);
  await x.says('You play X.');
  assert.deepEqual(await x.heard('game-move', 'cell'), [4]);
});

it('says so if there is no such room, and offers a new one', async () => {
  const x = await visit(linkAt(await site(), 'nothing'));
  await x.says('This room does not exist, or has expired.');
  await x.offers('invite');
  assert.deepEqual([await x.state(), await x.board((it) => it.disabled)], ['refused', false]);
  await x.press('invite');
  await x.says(/^Send this link/);
  assert.equal(await x.page.evaluate('location.href'), await x.link());
});

it('says so, in the page’s language, if there is no server or its address is no URL', async () => {
  const body = `<div lang="de">${roomWith()}</div><script src="locales/de.js"></script>`;
  const x = await visit((await site(body, { rooms: false })).url);
  for (const server of ['/rooms', 'http://']) {
    await x.room((room, server) => (room.server = server), server);
    await x.press('invite');
    await x.says('Der Server ist nicht erreichbar.');
    assert.equal(await x.state(), 'refused');
  }
});

it('plays under a proxy’s sub-path, with no referrer and no port in Host', async () => {
  const { url } = await proxy(await site(roomWith('', 'server="rooms"')));
  const x = await invite(`${url}/game/`);
  await takeTurns([x, await accept(await x.link(), 'Bo')], [4, 0]);
});

it('plays in another site’s frame, and keeps the seat on a reload', async () => {
  const server = await site();
  const o = await invite(server.url);
  const frame = `<iframe title="Game" width="400" height="580" src="${await o.link()}"></iframe>`;
  const blog = (await site(frame, { rooms: false })).url.replace('127.0.0.1', 'blog.test');
  const guest = await accept(blog, 'Bo', { inFrame: true });
  await takeTurns([o, guest], [4, 0]);
  await guest.page.reload();
  await guest.is('playing');
});

it('plays on a server elsewhere, and gives each server its own secret', async () => {
  const [first, second] = [await site(), await site('', { rooms: { path: '/play' } })];
  const pages = await site(roomWith('', `server="${first.url}/rooms/"`), { rooms: false });
  const [x, o] = await twoPlayers(pages);
  await takeTurns([x, o], [4]);

  await x.press('leave');
  await x.room((room, server) => (room.server = server), `${second.url}/play`);
  await x.press('invite');
  await x.is('waiting');
  assert.equal(
    await x.page.evaluate(
      () => new Set(Object.values(localStorage).filter(({ length }) => length === 32)).size,
    ),
    2,
  );
});

it('says that a move is not sent yet, and says so again on leaving', async () => {
  const { way, x } = await onLine();
  way.hold('up');
  await x.play(4);
  await x.says(/Your move is not sent yet.$/);
  await x.press('leave');
  await x.says('You have left the room, and your last move may not have been sent.');
});

it('brings the word of an unsent move into view from below the fold', async () => {
  const server = await site(`<header style="height: 300px"></header>${roomWith()}`);
  const way = await line(server);
  const [x] = await twoPlayers(server, way, { viewport: { width: 600, height: 600 } });
  const isInView = () =>
    x.page.$eval(x.control('note'), (note) => note.getBoundingClientRect().bottom <= innerHeight);
  await x.page.evaluate('scrollTo(0, 0)');
  assert.equal(await isInView(), false);
  way.hold('up');
  await x.play(0);
  await x.reaches(isInView, true);
});

it('sends a move made after a sleep only once the room is open again', async () => {
  const [x, o] = await twoPlayers(await site());
  await x.room((room) => {
    const { now } = Date;
    Date.now = () => now() + 3_600_000;
    const note = room.shadowRoot.querySelector('[part=note]');
    window.notes = [];
    new MutationObserver(() => window.notes.push(note.textContent)).observe(note, {
      childList: true,
    });
    room.firstElementChild.play(4);
  });
  await o.sees([4]);
  await x.says('You play X.');
  assert.match(await x.page.evaluate('notes.join()'), /No connection/);
  assert.doesNotMatch(await x.page.evaluate('notes.join()'), /does not exist/);
});

it('stops connecting once an invitation has gone unanswered', async () => {
  function prepare(page) {
    return page.evaluateOnNewDocument(() => {
      const { send } = WebSocket.prototype;
      window.sockets = new Set();
      WebSocket.prototype.send = function (data) {
        window.sockets.add(this);
        if (!data.includes('create')) send.call(this, data);
      };
    });
  }
  const x = await visit((await site()).url, { prepare });
  await x.press('invite');
  await x.says('The server cannot be reached.');
  await delay(1500);
  const states = await x.page.evaluate('[...sockets].map((it) => it.readyState >= it.CLOSING)');
  assert.deepEqual(states, [true]);
});

it('follows the server back to a restored backup, and plays on from there', async () => {
  const server = await site();
  const [x, o] = await twoPlayers(server);
  await takeTurns([x, o], [4]);
  sql(server, 'CREATE TABLE backup AS SELECT * FROM tic_tac_toe_rooms');
  await takeTurns([o, x], [0, 8]);
  sql(server, 'DELETE FROM tic_tac_toe_rooms; INSERT INTO tic_tac_toe_rooms SELECT * FROM backup');
  await x.says(/^The server has gone back/);
  for (const player of [x, o]) await player.sees([4]);
  await takeTurns([o, x], [1, 2]);
});

it('falls back to polling where an upgrade gets no answer at all', async () => {
  const server = await site();
  const prepare = (page) => page.evaluateOnNewDocument('WebSocket = class { close() {} }');
  const o = await invite(server.url);
  await takeTurns([o, await accept(await o.link(), 'Bo', { prepare })], [4, 0]);
});
