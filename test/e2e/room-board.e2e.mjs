// How a room borrows the page's board and gives it back, in pages as careless as real ones.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { invite, linkAt, roomWith, SCRIPT, site, visit } from './room-pages.mjs';
import { enter, until, visitor } from './rooms-support.mjs';
import { cell, part } from './support.mjs';

const storageOf = ({ page }) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => !key.includes('room'))
      .sort(),
  );
const allOf = (host) =>
  host.board((board) => {
    const { controls, seat, disabled, storageKey } = board;
    return { controls, seat, disabled, storageKey, ...board.save() };
  });

/** A friend on a bare socket, who has joined this visitor's room. */
async function friendOf(host, server) {
  const friend = await enter(server, await host.id());
  await friend.act('join', { name: 'Bo' });
  await host.is('playing');
  friend.reply = async (cell) => {
    await until(() => friend.room.match.moves.length % 2);
    await friend.act('move', { cell });
  };
  return friend;
}

async function choose({ page }, name, value) {
  await page.select(`tic-tac-toe >>> [name=${name}]`, value);
}

for (const key of ['storage-key="k"', '']) {
  it(`gives back the match and the settings, ${key ? 'with its storage untouched' : 'with no key'}`, async () => {
    const server = await site(roomWith(`controls="all" reply-delay="0" ${key}`));
    const x = await visit(server.url);
    await x.page.click(cell(4));
    await x.reaches(() => x.board(({ game }) => game.moves.length), 2);
    const small = await x.moves();
    await x.page.click(part('settings'));
    await choose(x, 'size', '5');
    await x.page.click(cell(12));
    await x.reaches(() => x.board(({ game }) => game.moves.length), 2);
    const before = [await allOf(x), await storageOf(x)];

    await x.press('invite');
    await x.is('waiting');
    const friend = await friendOf(x, server);
    assert.deepEqual(friend.room.rules, { variant: 'classic', size: 5, winLength: 4 });
    await x.play(0);
    await friend.reply(24);
    await x.sees([0, 24]);
    assert.equal((await allOf(x)).controls, 'status score review');
    assert.deepEqual(await storageOf(x), before[1]);

    await x.press('leave');
    assert.deepEqual([await allOf(x), await storageOf(x)], before);
    await choose(x, 'size', '3');
    assert.deepEqual(await x.moves(), small);
  });
}

it('does not bring back a key that was removed meanwhile', async () => {
  const x = await visit((await site(roomWith('mode="two-player" storage-key="k"'))).url);
  await x.page.click(cell(4));
  await x.press('invite');
  await x.is('waiting');
  await x.page.evaluate(() => localStorage.removeItem('k'));
  await x.press('leave');
  await x.sees([]);
  assert.deepEqual(await storageOf(x), []);
});

it('sets a puzzle aside, and judges it again afterwards', async () => {
  const server = await site(roomWith('goal="win" position="XO./.X./..O" adaptive'));
  const x = await invite(server.url);
  const friend = await friendOf(x, server);
  await x.play(5);
  await friend.reply(0);
  await x.sees([5, 0]);
  assert.equal(await x.board(({ mode }) => mode), 'two-player');
  assert.equal(await x.page.$(part('try')), null);
  await x.press('leave');
  await x.page.click(cell(2));
  await x.reaches(() => x.board((board) => board.matches(':state(wrong)')), true);
});

it('sets aside a position, an opponent that is thinking, and `disabled`', async () => {
  const server = await site(roomWith('position="X.../..../..../...."'));
  const x = await visit(server.url);
  await x.board((board) => {
    board.opponent = () => new Promise((resolve) => (window.answer = resolve));
    board.restart();
    board.disabled = true;
  });
  const before = await allOf(x);
  await x.press('invite');
  await x.is('waiting');
  const friend = await friendOf(x, server);
  await x.play(0);
  await x.page.evaluate('window.answer?.(5)');
  await friend.reply(15);
  await x.sees([0, 15]);
  await x.press('leave');
  assert.deepEqual(await allOf(x), before);
});

it('shows the room’s game whatever a script does, and sends a script’s move for its own side', async () => {
  const server = await site();
  const x = await invite(server.url);
  const friend = await friendOf(x, server);
  await x.board((board) => board.play(4));
  await friend.reply(0);
  await x.sees([4, 0]);
  await x.play(8);
  const shown = await allOf(x);

  for (const deed of [
    'play(1)',
    'restart()',
    'undo()',
    'load({ moves: [1], score: { X: 9, O: 0, ties: 0 } })',
    'size = 4',
    'mode = "one-player"',
    'seat = "O"',
    'oName = "Eve"',
    'controls = "all"',
  ]) {
    await x.page.evaluate(`document.querySelector('tic-tac-toe').${deed}`);
    await x.reaches(() => allOf(x).then(JSON.stringify), JSON.stringify(shown));
  }
  await friend.open();
  assert.deepEqual(friend.room.match.moves, [4, 0, 8]);
  await x.press('leave');
  assert.deepEqual(await x.board(({ controls, size }) => [controls, size]), ['all', 3]);
});

it('lets a page answer each move with its own, and restart at each ending, without hanging', async () => {
  const server = await site();
  const x = await invite(server.url);
  const friend = await friendOf(x, server);
  await x.board((board) => {
    const cells = [1, 2];
    board.addEventListener(
      'game-move',
      ({ detail }) => detail.mark === 'O' && board.play(cells.shift()),
    );
    board.addEventListener('game-change', ({ detail }) => detail.game.turn || board.restart());
  });
  await x.play(0);
  await friend.reply(3);
  await friend.reply(4);
  await until(() => friend.room.match.score.X === 1);
  assert.deepEqual(await x.heard('game-over', 'winner'), ['X']);
  await x.room((room) => (room.room = null));
  await x.is('local');
});

it('finds a board that comes late, is defined late or is replaced', async () => {
  const server = await site(`${SCRIPT}<tic-tac-toe-room></tic-tac-toe-room>`);
  const ana = visitor(server);
  await ana.create({ variant: 'vanishing', size: 3, winLength: 3 });
  await ana.act('move', { cell: 4 });
  const o = await visit(linkAt(server, ana.room.id));
  await o.is('invited');
  await o.room((room) => (room.innerHTML = '<div><tic-tac-toe></tic-tac-toe></div>'));
  await o.sees([4]);

  await o.room((room) => {
    room.after(room.firstChild);
    room.innerHTML = '<my-game></my-game>';
  });
  await o.sees([]);
  await o.page.evaluate(() => customElements.get('tic-tac-toe').define('my-game'));
  await o.reaches(() => o.page.$eval('my-game', ({ game }) => game.moves), [4]);
});

it('is away while detached, and catches up when attached again', async () => {
  const server = await site();
  const x = await invite(server.url);
  const friend = await friendOf(x, server);
  await x.play(4);
  await until(() => friend.room.step === 1);
  await x.room((room) => (window.kept = room).remove());
  await until(() => friend.presence.X === false);
  await friend.reply(0);
  await x.page.evaluate('document.body.append(kept)');
  await x.sees([4, 0]);
  assert.deepEqual(await x.heard('game-move', 'cell'), [4, 0]);
});

it('leaves the address alone if the page sets `room`, also before the script has loaded', async () => {
  const server = await site('', { rooms: { path: '/play' } });
  const ana = visitor(server, { path: '/play' });
  const { room } = await ana.create();
  const settings = { room: room.id, server: '/play', name: 'Bo', messages: { join: 'Sit down' } };
  server.body = `${roomWith().replace(SCRIPT, '')}
    <script>Object.assign(document.querySelector('tic-tac-toe-room'), ${JSON.stringify(settings)})</script>
    ${SCRIPT}`;
  const o = await visit(`${server.url}/?room=kitchen`);
  await o.is('invited');
  assert.equal(await o.page.$eval(o.control('join'), (it) => it.textContent), 'Sit down');
  await o.press('join');
  await until(() => ana.room.names.O === 'Bo');
  await o.press('leave');
  await o.press('invite');
  await o.is('waiting');
  assert.equal(await o.page.evaluate('location.search'), '?room=kitchen');
});

it('keeps the address current for a page that only echoes `room-change`', async () => {
  const x = await visit((await site()).url);
  await x.room((room) =>
    room.addEventListener('room-change', ({ detail }) => (room.room = detail.room)),
  );
  await x.press('invite');
  await x.is('waiting');
  assert.equal(await x.page.evaluate('location.search'), `?room=${await x.id()}`);
  await x.press('leave');
  assert.equal(await x.page.evaluate('location.search'), '');
});

it('works under a strict Content-Security-Policy, beside the board’s own script', async () => {
  const policy = "default-src 'self'; require-trusted-types-for 'script'";
  const body = `<script src="tic-tac-toe.js"></script>${roomWith()}`;
  const server = await site(body, { headers: { 'content-security-policy': policy } });
  const x = await invite(server.url);
  const friend = await friendOf(x, server);
  await x.play(4);
  await friend.reply(0);
  await x.sees([4, 0]);
  assert.equal(await x.room((room) => getComputedStyle(room).display), 'flex');
});
