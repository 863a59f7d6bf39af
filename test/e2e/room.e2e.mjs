// What two players and a watcher can do in a room.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import {
  accept,
  invite,
  linkAt,
  onlyIn,
  PHONE,
  roomWith,
  site,
  takeTurns,
  twoPlayers,
  visit,
} from './room-pages.mjs';
import { X_WINS } from './rooms-support.mjs';
import { cell, part, tapAt } from './support.mjs';

const scoreOf = (visitor) => visitor.board(({ score }) => score);
const focusOf = (visitor) =>
  visitor.page.evaluate(() => document.activeElement.shadowRoot?.activeElement?.part.value);

it('is the ordinary game, with no request, until someone invites', onlyIn('chrome'), async () => {
  const sockets = [];
  async function prepare(page) {
    const session = await page.createCDPSession();
    await session.send('Network.enable');
    session.on('Network.webSocketCreated', ({ url }) => sockets.push(url));
  }
  const server = await site(roomWith('reply-delay="0"'));
  const ana = await visit(`${server.url}/?a=b%20c&flag#top`, { prepare });
  await ana.offers('invite');
  await ana.page.click(cell(4));
  await ana.reaches(() => ana.board(({ game }) => game.moves.length), 2);
  assert.deepEqual([sockets, await ana.page.evaluate(() => localStorage.length)], [[], 0]);

  await ana.press('invite');
  await ana.offers('name leave link copy');
  const id = await ana.id();
  const link = `${server.url}/?a=b%20c&flag&room=${id}#top`;
  assert.deepEqual([ana.page.url(), sockets.length], [link, 1]);
  assert.ok(await ana.room((room) => room.matches(':state(waiting):not(:state(local))')));

  await ana.press('leave');
  await ana.says('You have left the room.');
  assert.equal(await ana.page.evaluate('location.href'), `${server.url}/?a=b%20c&flag#top`);
  assert.deepEqual(await ana.heard('room-change', 'state'), ['connecting', 'waiting', 'local']);
  assert.deepEqual(await ana.heard('room-change', 'room'), [null, id, null]);
  assert.deepEqual(await ana.heard('room-change', 'seat'), [null, 'X', null]);
});

it('gives the seat to whoever joins, not to whoever opens the link first', async () => {
  const ana = await invite((await site(roomWith('variant="misere"', 'name="Ana"'))).url);
  const link = await ana.link();
  const preview = await visit(link);
  await preview.says('Ana invites you to play.');
  await preview.offers('name join claim leave');
  assert.equal(await ana.state(), 'waiting');

  const bo = await accept(link, 'Bo');
  await ana.says('Bo has joined. You play X.');
  await preview.is('watching');
  await preview.offers('claim claim leave link copy');
  await preview.page.click(cell(8));
  await takeTurns([ana, bo], [4, 0]);
  await preview.sees([4, 0]);

  await bo.page.reload();
  await bo.sees([4, 0]);
  assert.deepEqual(await bo.heard('room-change', 'state'), ['connecting', 'playing']);
  assert.deepEqual(await bo.heard('game-move', 'cell'), []);
  assert.deepEqual(await bo.board(({ variant, seat, xName }) => [variant, seat, xName]), [
    'misere',
    'O',
    'Ana',
  ]);
});

it('takes a move back, or refuses to, and any move ends the request', async () => {
  const [x, o] = await twoPlayers(await site());
  await x.offers('name show-link leave');
  await takeTurns([x, o], [4]);
  await o.offers('resign name show-link leave');
  await x.press('takeback');
  await x.says('You have asked to take back your move. You play X.');
  await o.says('X asks to take back a move. You play O.');
  await o.press('decline');
  await x.says('Bo says no. You play X.');

  await x.press('takeback');
  await o.press('accept');
  await x.sees([]);
  await takeTurns([x, o], [4]);
  await x.press('takeback');
  await o.offers('accept decline resign name show-link leave');
  await takeTurns([o, x], [0]);
  await x.says('Bo has played on, so your move stays. You play X.');
  await o.offers('takeback resign name show-link leave');
  for (const player of [x, o]) assert.deepEqual(await player.heard('game-move', 'cell'), [4, 4, 0]);
});

it('starts one rematch for a double click, and the other side opens it', async () => {
  const [x, o] = await twoPlayers(await site());
  await takeTurns([x, o], X_WINS);
  await x.press('rematch');
  await o.offers('accept decline name show-link leave');
  await o.page.click(o.control('accept'), { count: 2 });
  await x.sees([]);
  await o.says('The rematch begins. You play O.');
  await takeTurns([o, x], [4]);
  assert.deepEqual(await x.heard('game-over', 'outcome'), ['win']);
  assert.deepEqual(await o.heard('game-over', 'outcome'), ['loss']);
  assert.deepEqual(await scoreOf(o), { X: 1, O: 0, ties: 0 });
});

it('starts the rematch when a tap for Rematch finds Accept', onlyIn('chrome'), async () => {
  const server = await site();
  const x = await visit(server.url, { viewport: PHONE });
  const centreOf = async ({ page, control }, name) => {
    const { x, y, width, height } = await (await page.$(control(name))).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  await x.page.tap(x.control('invite'));
  await x.is('waiting');
  const o = await accept(linkAt(server, await x.id()), 'Bo');
  await takeTurns([x, o], X_WINS);
  await x.reaches(x.parts, 'rematch', (parts) => parts.includes('rematch'));
  const spot = await centreOf(x, 'rematch');
  const time = Date.now();
  await o.press('rematch');
  await x.offers('accept decline name show-link leave');
  await tapAt(x.page, spot, time);
  await o.sees([]);
});

it('does not resign for a held key or for clicks on one spot, and a move ends the question', async () => {
  const [x, o] = await twoPlayers(await site());
  await takeTurns([x, o], [4]);
  await o.press('resign');
  await o.says('Do you give this game up? You play O.');
  await o.offers('cancel resign name show-link leave');
  await o.page.bringToFront();
  await o.page.$eval(o.control('cancel'), (button) => button.focus());
  for (let count = 0; count < 6; count++) await o.page.keyboard.press('Enter');
  await o.page.click(o.control('cancel'), { count: 4 });
  await takeTurns([o, x], [0]);
  await o.says('You play O.');
  assert.deepEqual(await scoreOf(x), { X: 0, O: 0, ties: 0 });
});

it('tells leaving from a lost connection, withdraws the leaver’s request and keeps their seat', async () => {
  const [x, o] = await twoPlayers(await site());
  await takeTurns([x, o], [4, 0]);
  await o.press('takeback');
  await x.offers('accept decline resign name show-link leave');
  await o.press('leave');
  await x.says('Bo has left.');
  await x.offers('resign name show-link leave');

  await o.page.evaluate('history.back()');
  await o.is('playing');
  await o.sees([4, 0]);
  await takeTurns([x, o], [8, 1]);
  await o.page.close();
  await x.says('Bo is away.');
});

it('tells a watcher only what happens while they watch', async () => {
  const server = await site();
  const [x, o] = await twoPlayers(server);
  const watcher = await visit(linkAt(server, await x.id()));
  await watcher.says('You are watching.');
  await takeTurns([x, o], [4]);
  await x.press('takeback');
  await o.press('decline');
  await watcher.says('Bo says no. You are watching.');
  await watcher.page.reload();
  await watcher.says('You are watching.');
});

it('remembers the inviter’s name, and says until when the link works', async () => {
  const x = await invite((await site()).url);
  const tomorrow = await x.page.evaluate(() =>
    new Date(Date.now() + 86_400_000).toLocaleString('en', { month: 'short', day: 'numeric' }),
  );
  await x.says(
    new RegExp(`^Send this link to a friend. It works until ${tomorrow}\\D+\\d+:\\d\\d`),
  );
  await x.type('Ana\n');
  await x.reaches(() => x.board(({ xName }) => xName), 'Ana');
  await x.press('leave');
  await x.page.reload();
  await x.press('invite');
  await x.is('waiting');
  assert.equal(await x.board(({ xName }) => xName), 'Ana');
});

it('puts only what is public in the invitation, and opens it with a chat’s tail', async () => {
  const server = await site();
  const x = await invite(`${server.url}/play?token=secret&p=a%20b#access=secret`);
  const id = await x.id();
  async function linkWith(canonical, href = '') {
    await x.room(
      (room, canonical, href) => {
        document.querySelector('link')?.remove();
        document.head.insertAdjacentHTML('beforeend', `<link rel="canonical" href="${canonical}">`);
        room.href = href;
        room.requestUpdate();
      },
      canonical,
      href,
    );
    return x.link();
  }
  assert.equal(await x.link(), `${server.url}/play?room=${id}`);
  assert.equal(await linkWith('/other?p=1'), `${server.url}/play?room=${id}`);
  assert.equal(await linkWith('/play?p=a%20b'), `${server.url}/play?p=a%20b&room=${id}`);
  assert.equal(
    await linkWith('/play?p=1', 'app?room=0&q#/go'),
    `${server.url}/app?q&room=${id}#/go`,
  );

  const o = await visit(server.url);
  for (const tail of ['.', ')', '%E2%80%9D,']) {
    await o.page.goto(linkAt(server, id) + tail);
    await o.is('invited');
  }
});

it(
  'keeps a name as text, up to 40 characters, and a review open while names and presence change',
  onlyIn('chrome'),
  async () => {
    const [x, o] = await twoPlayers(await site());
    await takeTurns([x, o], X_WINS);
    await x.page.click(part('review'));
    await x.reaches(() => x.page.$(part('previous')).then(Boolean), true);

    await o.page.click(o.control('name'), { count: 3 });
    await o.page.keyboard.sendCharacter(`<b>{mark}${'🙂'.repeat(40)}`);
    await o.page.keyboard.press('Enter');
    const name = `<b>{mark}${'🙂'.repeat(31)}`;
    await x.reaches(() => x.board(({ oName }) => oName), name);
    await o.press('leave');
    await x.says(`${name} has left.`);
    assert.equal(await x.page.$eval(`${x.control('note')} bdi`, (it) => it.textContent), name);
    assert.ok(await x.page.$(part('previous')));
  },
);

it('is played by keys alone, and the focus is never lost', async () => {
  const x = await visit((await site(roomWith('controls="none"'))).url);
  const keys = async ({ page }, ...names) => {
    await page.bringToFront();
    for (const name of names) await page.keyboard.press(name);
  };
  const isOn = (visitor, name) =>
    visitor.reaches(
      () => focusOf(visitor),
      name,
      (parts) => `${parts}`.split(' ').includes(name),
    );
  await keys(x, 'Tab', 'Tab', 'Enter');
  await isOn(x, 'copy');

  const o = await visit(await x.link());
  await o.is('invited');
  await keys(o, 'Tab', 'Tab', 'B', 'Enter');
  await isOn(o, 'cell');
  await isOn(x, 'cell');
  await keys(x, 'Enter');
  await x.offers('takeback resign name show-link leave');
  await keys(x, 'Tab');
  await isOn(x, 'takeback');
  await keys(x, 'Enter');
  await isOn(x, 'cell');
  await o.offers('accept decline resign name show-link leave');
  await keys(o, 'Tab', 'Enter');
  await x.sees([]);
  await isOn(o, 'cell');
  await keys(o, 'Tab', 'Tab', 'Tab', 'Enter');
  await isOn(o, 'invite');
});

it(
  'copies on plain HTTP, says so only if it did, and prefers a share sheet',
  onlyIn('chrome'),
  async () => {
    const server = await site();
    const x = await invite(server.url.replace('127.0.0.1', 'game.test'));
    assert.equal(await x.page.evaluate('isSecureContext'), false);
    await x.press('copy');
    await x.says(/^Link copied. Send/);
    await x.page.evaluate(() => document.body.append(document.createElement('textarea')));
    await x.page.focus('textarea');
    await x.page.keyboard.press('v', { commands: ['Paste'] });
    assert.equal(await x.page.$eval('textarea', ({ value }) => value), await x.link());

    await x.page.evaluate(() => (document.execCommand = () => false));
    await x.press('copy');
    await x.says(/^Copy the selected link yourself. Send/);

    await x.page.evaluate(() => (navigator.share = async (data) => (window.shared = data)));
    await x.press('copy');
    await x.says(/^Send this link/);
    assert.deepEqual(await x.page.evaluate('shared'), { url: await x.link() });

    await accept(await x.link(), 'Bo');
    await x.offers('name show-link leave');
    await x.press('show-link');
    await x.offers('name show-link leave link copy');
  },
);
