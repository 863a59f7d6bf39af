// A game with a friend lasts: it is found again, on any device, and under a site's accounts.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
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
import { enter, proxy, until, X_WINS } from './rooms-support.mjs';
import { part } from './support.mjs';

const lists = (visitor, games) => visitor.reaches(() => visitor.texts('game-link'), games);
const titleOf = ({ page }) => page.evaluate('document.title');

/** Puts another tab in front of this visitor's. */
async function hide({ page, reaches }) {
  await (await page.browserContext().newPage()).bringToFront();
  await reaches(() => page.evaluate('document.hidden'), true);
}

// The other browsers have no touch here, so they take one screen only.
for (const [screen, viewport, options] of [
  ['a phone', PHONE, {}],
  ['a laptop', { width: 1366, height: 650 }, onlyIn('chrome')],
]) {
  describe(`on ${screen}`, options, () => {
    it('finds a game again at the site’s plain address, and resumes it with one press', async () => {
      const server = await site();
      const ana = await invite(server.url, { viewport });
      const link = await ana.link();
      await ana.play(4);
      const bo = await accept(link, 'Bo', { viewport });
      await bo.sees([4]);
      await ana.page.close();
      await bo.play(0);
      await bo.offers('takeback resign name show-link leave');

      const nextDay = await visit(server.url, { beside: ana, viewport });
      await lists(nextDay, ['Bo 0–0 Your turn']);
      const isInView = (link) => link.getBoundingClientRect().bottom <= innerHeight;
      assert.ok(await nextDay.page.$eval(nextDay.control('game-link'), isInView));
      await nextDay.press('game-link');
      await nextDay.sees([4, 0]);
      await takeTurns([nextDay, bo], [8]);
      assert.equal(await nextDay.page.evaluate('location.href'), link);
    });

    it('lets a friend play on in a second browser with two presses, and in the first too', async () => {
      const server = await site();
      const [x, o] = await twoPlayers(server, server, { viewport });
      await takeTurns([x, o], [4]);
      const second = await visit(linkAt(server, await x.id()), { viewport });
      await second.reaches(() => second.texts('claim'), ['I am X', 'I am Bo']);
      await second.page.click(`${second.control('claim')}:nth-of-type(2)`);
      await second.says('Now answer this request in the browser where Bo plays.');
      await o.says('Someone asks to play as Bo in another browser.');
      assert.ok(!(await x.parts()).includes('accept'));
      await o.press('accept');
      await o.says('You play O. Another browser now holds your seat too.');
      await takeTurns([second, x], [0, 8]);
      await o.sees([4, 0, 8]);
      await takeTurns([o, second], [1]);
      await o.says('You play O.');
    });

    it('offers an inviter their own seat on another device, and keeps the friend’s free', async () => {
      const ana = await invite((await site(roomWith('', 'name="Ana"'))).url);
      const other = await visit(await ana.link(), { viewport });
      await other.reaches(() => other.texts('claim'), ['I am Ana']);
      await other.press('claim');
      await other.offers('leave');
      await ana.press('accept');
      await other.is('waiting');
      assert.equal(await other.board(({ seat }) => seat), 'X');
    });

    it('shows a resigned game to both, also later, for a review and a rematch with other rules', async () => {
      const server = await site(roomWith('controls="all"'));
      const [x, o] = await twoPlayers(server, server, { viewport });
      const link = linkAt(server, await x.id());
      await takeTurns([x, o], [4, 0]);
      await o.resign();
      for (const [player, outcome] of [
        [x, 'win'],
        [o, 'loss'],
      ]) {
        await player.reaches(() => player.heard('game-over', 'outcome'), [outcome]);
        assert.deepEqual(await player.heard('game-over', 'resigned'), [true]);
      }
      await x.page.goto(server.url);
      await lists(x, ['Bo 1–0 Game over']);
      await x.page.goto(link);
      for (const player of [x, o]) {
        await player.sees([4, 0]);
        await player.shows('review');
        assert.match(await player.status(), /resign/);
        await player.page.click(part('review'));
        await player.shows('previous');
      }
      assert.deepEqual(await x.heard('game-over', 'winner'), []);

      await o.press('show-rules');
      await o.page.select(`${o.control('rules')} [name=size]`, '7');
      await o.page.select(`${o.control('rules')} [name=winLength]`, '4');
      await o.press('rematch');
      await x.says('Bo asks for a rematch with other rules: Classic, 7 × 7, 4 in a row.');
      await x.press('accept');
      await o.sees([]);
      await takeTurns([o, x], [48]);
      for (const player of [x, o]) {
        const match = await player.board(({ size, winLength, score }) => [size, winLength, score]);
        assert.deepEqual(match, [7, 4, { X: 1, O: 0, ties: 0 }]);
      }
      await x.press('leave');
      assert.deepEqual(await x.board(({ size, score }) => [size, score.X]), [3, 0]);
    });

    it('plays behind a proxy that drops Upgrade, and says goodbye there too', async () => {
      const server = await site(roomWith('', 'server="rooms"'));
      const { url } = await proxy(server, { passesUpgrades: false });
      const x = await invite(`${url}/game/`, { viewport });
      const o = await accept(await x.link(), 'Bo', { viewport });
      await takeTurns([x, o], X_WINS);
      await o.press('leave');
      await x.says('Bo has left.');
    });

    it('has members play under their own names on any device, and others only watch', async () => {
      const signIn = `<script>document.cookie = location.hash.slice(1)</script>`;
      const server = await site(signIn + roomWith(), { rooms: false });
      await server.attach({
        origins: [server.url],
        identify({ headers: { cookie } }) {
          const name = cookie?.match(/member=(\w+)/)?.[1];
          return name ? { id: `id-of-${name}`, name } : null;
        },
      });
      const ana = await invite(`${server.url}/#member=Ana`, { viewport });
      const link = await ana.link();
      const stranger = await visit(server.url, { viewport });
      await stranger.press('invite');
      await stranger.says('Sign in to play.');
      await stranger.page.goto(link);
      await stranger.says('You are watching. Sign in to play.');
      await stranger.offers('leave link copy');

      const bo = await visit(`${link}#member=Bo`, { viewport });
      await bo.offers('name join leave');
      await bo.type('Eve');
      assert.equal(await bo.page.$eval(bo.control('name'), ({ value }) => value), 'Bo');
      await bo.press('join');
      await ana.says('Bo has joined. You play X.');
      const anaElsewhere = await visit(`${link}#member=Ana`, { viewport });
      await takeTurns([anaElsewhere, bo], [4, 0]);
    });
  });
}

it(
  'calls from a hidden tab by its title, unless the page cancels that',
  onlyIn('chrome', 'firefox'),
  async () => {
    const server = await site();
    const x = await invite(server.url);
    await x.play(4);
    await hide(x);
    const friend = await enter(server, await x.id());
    const calls = (title) => x.reaches(() => titleOf(x), title);
    await friend.act('join', { name: 'Bo' });
    await calls('Bo has joined. Test');
    await until(() => friend.room.step === 1);
    await friend.act('move', { cell: 0 });
    await calls('Your turn: Bo has moved. Test');
    await friend.act('takeback');
    await calls('Bo asks to take back a move. Test');
    await x.page.bringToFront();
    await calls('Test');
    await friend.act('rename', { name: 'Bob' });
    await x.says(/^Bob asks/);

    await hide(x);
    await x.room((room) =>
      room.addEventListener('room-attention', (event) => event.preventDefault()),
    );
    await friend.act('resign');
    await x.reaches(() => x.heard('room-attention', 'reason'), ['join', 'move', 'request', 'end']);
    assert.equal(await titleOf(x), 'Test');
  },
);

it('lists five games at most, those to move in first, and drops one for good', async () => {
  const server = await site();
  const x = await visit(server.url);
  for (const name of ['A', 'B', 'C', 'D', 'E', 'F']) {
    await x.press('invite');
    await x.is('waiting');
    const friend = await enter(server, await x.id());
    if (name !== 'F') await friend.act('join', { name });
    if (name > 'B') await x.play(4);
    await until(() => name <= 'B' || friend.room.step === 1);
    await x.press('leave');
  }
  const [mine, theirs] = ['Your', 'Their'].map((who) => (name) => `${name} 0–0 ${who} turn`);
  const rest = [mine('A'), 'Invitation Nobody has joined', theirs('E'), theirs('D')];
  await lists(x, [mine('B'), ...rest]);
  await x.press('drop');
  await lists(x, [...rest, theirs('C')]);
  await x.page.reload();
  await lists(x, [...rest, theirs('C')]);
});

it('lets the opponent answer for a player who is away, and tells that player later', async () => {
  const server = await site();
  const [x, o] = await twoPlayers(server);
  const link = linkAt(server, await x.id());
  await x.page.close();
  const other = await visit(link);
  await other.press('claim');
  await other.says('Waiting for Bo to let you in.');
  await o.press('accept');
  await takeTurns([other, o], [4, 0]);
  const back = await visit(link, { beside: x });
  await back.says('You play X. Another browser now holds your seat too.');
});

it('offers no second claim to a browser that was declined', async () => {
  const server = await site();
  const [x] = await twoPlayers(server);
  const other = await visit(linkAt(server, await x.id()));
  await other.press('claim');
  await x.press('decline');
  await other.says('Your request for the seat was declined. You are watching.');
  await other.page.reload();
  await other.offers('leave link copy');
});

it('keeps a seat through Leave and a reload where the storage is blocked', async () => {
  const block = `<script>for (const name of ['localStorage', 'sessionStorage'])
    Object.defineProperty(window, name, { get() { throw new DOMException('No', 'SecurityError') } })</script>`;
  const [x, o] = await twoPlayers(await site(block + roomWith()));
  await x.page.reload();
  await takeTurns([x, o], [4]);
  await o.press('leave');
  await o.page.evaluate('history.back()');
  await o.sees([4]);
  await takeTurns([o, x], [0]);
});
