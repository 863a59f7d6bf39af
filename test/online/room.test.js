import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { act, newRoom, playerOf, snapshotOf, viewOf } from '../../src/online/room.ts';

const CLASSIC = { variant: 'classic', size: 3, winLength: 3 };
const X_WINS = [0, 3, 1, 4, 2];
const BOTH_HERE = { X: true, O: true };
const NOBODY_HERE = { X: false, O: false };

const DAY = 86_400_000;

// Each visitor's key is the name of the seat that they first take.
const who = (key) => (key.keys ? key : { keys: [key] });
const member = (id, key = `browser of ${id}`) => ({ keys: [key], account: { id, name: 'Member' } });
const attempt = (room, key, type, fields, presence = BOTH_HERE) =>
  act(room, who(key), { type, step: room.step, ...fields }, presence, DAY);
const after = (...args) => attempt(...args).room;
// A failure that held a room would hang the runner.
const expectRefused = (outcome) => expect(outcome === null, 'is refused').to.equal(true);
const seen = (room, key = 'watcher') => viewOf(room, who(key));
const answer = (room, key, type, presence) =>
  attempt(room, key, type, { claim: room.claims[0].id }, presence);

const invited = (rules = CLASSIC, key = 'X') =>
  newRoom('id', rules, { X: playerOf(who(key), 'Ana'), O: null }, 0);
const joined = (rules) => after(invited(rules), 'O', 'join', { name: 'Bo' });
const played = (cells, start = joined()) =>
  cells.reduce(
    (room, cell) => after(room, room.snapshot.context.game.turn, 'move', { cell }),
    start,
  );

describe('a room', () => {
  it('seats the first to join, once, and lets the rest watch', () => {
    expect(seen(invited()).names).to.eql({ X: 'Ana', O: null });
    expect(seen(after(invited(), 'X', 'join', { name: 'Twice' })).names.O).to.equal(null);
    const room = joined();
    expect(seen(room, 'O')).to.deep.include({ seat: 'O', news: { kind: 'joined', by: 'O' } });
    expect(after(room, 'watcher', 'join', { name: 'Cy' }) === room).to.equal(true);
    for (const type of ['rename', 'move', 'resign', 'admit']) {
      expectRefused(attempt(played([4]), 'watcher', type, { cell: 0 }, NOBODY_HERE));
    }
  });

  it('lets the inviter open before anyone has joined, but not move for O', () => {
    const room = played([4], invited());
    expect(seen(room).match.moves).to.eql([4]);
    expectRefused(attempt(room, 'X', 'move', { cell: 0 }));
  });

  it('refuses a move out of turn, to a taken cell, or after the end', () => {
    expectRefused(attempt(joined(), 'O', 'move', { cell: 0 }));
    expectRefused(attempt(played([4]), 'O', 'move', { cell: 4 }));
    expectRefused(attempt(played(X_WINS), 'O', 'move', { cell: 8 }));
  });

  it('judges by its variant', () => {
    const misere = played(X_WINS.slice(0, -1), joined({ ...CLASSIC, variant: 'misere' }));
    expect(attempt(misere, 'X', 'move', { cell: 2 }).finished.winner).to.equal('O');
    const vanishing = played(
      [0, 1, 2, 4, 7, 3, 5, 0],
      joined({ ...CLASSIC, variant: 'vanishing' }),
    );
    expect(vanishing.snapshot.context.game.board[0]).to.equal('O');
  });

  it('starts one rematch, whether accepted or asked for by both', () => {
    expectRefused(attempt(played([4]), 'X', 'rematch'));
    const asked = after(played(X_WINS), 'X', 'rematch');
    expectRefused(attempt(asked, 'X', 'accept'));
    expect(seen(after(asked, 'X', 'rematch')).round).to.equal(1);
    for (const type of ['accept', 'rematch']) {
      expect(seen(after(asked, 'O', type))).to.deep.include({
        round: 2,
        offer: null,
        news: { kind: 'rematch', by: 'X' },
        match: { opener: 'O', moves: [], score: { X: 1, O: 0, ties: 0 } },
      });
    }
  });

  it("takes back only the asker's last move, in an unfinished game", () => {
    const refused = [
      [joined(), 'O'],
      [played([4]), 'O'],
      [played(X_WINS), 'X'],
    ];
    for (const [room, key] of refused) expectRefused(attempt(room, key, 'takeback'));
    const view = seen(after(after(played([4, 0]), 'O', 'takeback'), 'X', 'accept'));
    expect([view.match.moves, view.step, view.round]).to.eql([[4], 3, 1]);
  });

  it('ends an offer when it is declined, or anyone moves', () => {
    const asked = after(played([4]), 'X', 'takeback');
    const declined = after(asked, 'O', 'decline');
    expect(seen(declined)).to.deep.include({ offer: null, news: { kind: 'declined', by: 'O' } });
    expect(seen(played([0], asked)).news).to.eql({ kind: 'lapsed', by: 'X' });
    for (const room of [declined, played([0], asked)]) {
      expect(after(room, 'O', 'accept') === room).to.equal(true);
    }
  });

  it('ends a resigned game where it stands, and scores it to the other side', () => {
    for (const room of [joined(), played(X_WINS)]) expectRefused(attempt(room, 'O', 'resign'));
    const { room, finished } = attempt(played([4]), 'X', 'resign');
    expect(finished).to.deep.include({ round: 1, winner: 'O', moves: [4], resigned: true });
    const score = { X: 0, O: 1, ties: 0 };
    expect(seen(room).match).to.eql({ opener: 'X', moves: [4], score, resigned: 'X' });
    const next = after(after(room, 'X', 'rematch'), 'O', 'accept');
    expect(seen(next).match).to.eql({ opener: 'O', moves: [], score });
  });

  it('starts a rematch with other rules only for a player who agrees to those', () => {
    const rules = { variant: 'classic', size: 5, winLength: 4 };
    const asked = after(played(X_WINS), 'X', 'rematch', { rules });
    expect(seen(after(asked, 'O', 'rematch')).offer).to.eql({ kind: 'rematch', by: 'X', rules });
    const next = played([24], after(asked, 'O', 'rematch', { rules }));
    expect([seen(next).rules, seen(next).match.score.X]).to.eql([rules, 1]);
  });

  it('withdraws only the request of a player who leaves, and notes their return', () => {
    const asked = after(played([4]), 'X', 'takeback');
    expect(seen(after(asked, 'O', 'leave')).offer).to.eql(asked.offer);
    const left = after(asked, 'X', 'leave');
    expect(seen(left, 'X')).to.deep.include({ offer: null, left: ['X'], seat: 'X' });
    expect(seen(after(left, 'X', 'join')).left).to.eql([]);
  });

  it('lasts a day from its last change, or 30 days once it is joined', () => {
    const rooms = [invited(), played([4], invited()), joined()];
    expect(rooms.map((room) => seen(room).expiresAt / DAY)).to.eql([1, 2, 31]);
  });

  it('lets the opponent answer a claim only while the seat’s player is away', () => {
    const claimed = after(played([4]), 'phone', 'claim', { seat: 'X' });
    for (const key of ['O', 'phone']) expectRefused(answer(claimed, key, 'admit'));
    const { room } = answer(claimed, 'O', 'admit', { X: false, O: true });
    expect(['X', 'phone', 'O'].map((key) => seen(room, key).seat)).to.eql(['X', 'X', 'O']);
  });

  it('tells a player that their seat is shared until they themselves have played on', () => {
    const claimed = after(joined(), 'phone', 'claim', { seat: 'X' });
    let { room } = answer(claimed, 'O', 'admit', NOBODY_HERE);
    room = played([0], after(room, 'phone', 'move', { cell: 4 }));
    for (const type of ['leave', 'join']) room = act(room, who('X'), { type }, BOTH_HERE, DAY).room;
    expect(['X', 'phone', 'O'].map((key) => seen(room, key).wasShared)).to.eql([
      true,
      false,
      false,
    ]);
    expect(seen(played([8], room), 'X').wasShared).to.equal(false);
    expect(seen(after(room, 'X', 'resign'), 'X').wasShared).to.equal(false);
    const asked = after(room, 'O', 'takeback');
    expect(seen(after(asked, 'X', 'decline'), 'X').wasShared).to.equal(false);
  });

  it('answers the claim that a player saw, and none that has taken its place', () => {
    const first = after(joined(), 'phone', 'claim', { seat: 'X' });
    const second = after(after(first, 'phone', 'leave'), 'thief', 'claim', { seat: 'X' });
    const room = after(second, 'X', 'admit', { claim: first.claims[0].id });
    expect(seen(room, 'thief').seat).to.equal(null);
    expect(seen(room).claims).to.eql([]);
  });

  it('takes no claim from a declined browser until the next game', () => {
    const { room } = answer(after(joined(), 'pest', 'claim', { seat: 'X' }), 'X', 'deny');
    const over = played(X_WINS, room);
    for (const seat of ['X', 'O']) expectRefused(attempt(over, 'pest', 'claim', { seat }));
    const next = after(after(over, 'X', 'rematch'), 'O', 'accept');
    expect(seen(next, 'pest').claimable).to.eql(['X', 'O']);
  });

  it('stays small under a flood of claims, and never drops a browser from its seat', () => {
    for (const type of ['admit', 'deny', null]) {
      let room = joined();
      for (let count = 0; count < 200; count++) {
        room = attempt(room, `pest ${count}`, 'claim', { seat: 'X' })?.room ?? room;
        if (type && room.claims.length) room = answer(room, 'O', type, NOBODY_HERE).room;
      }
      expect(JSON.stringify({ ...room, snapshot: null })).to.have.length.below(1000);
      expect(seen(room, 'X').seat).to.equal('X');
    }
  });

  it('gives an account’s seat to that account alone, under its name, and shows no id', () => {
    const [ana, signedOut] = [member('u17'), { keys: ['browser of u17'], account: null }];
    const open = invited(CLASSIC, ana);
    expectRefused(attempt(open, signedOut, 'join', { name: 'Eve' }));
    const room = after(open, member('u18'), 'join', { name: 'Eve' });
    expect(seen(after(room, ana, 'rename', { name: 'Eve' })).names).to.eql({
      X: 'Member',
      O: 'Member',
    });
    const visitors = [member('u17', 'phone'), member('u19', 'browser of u17'), signedOut];
    expect(visitors.map((visitor) => seen(room, visitor).seat)).to.eql(['X', null, null]);
    expectRefused(attempt(room, member('u19'), 'claim', { seat: 'X' }));
    expect(JSON.stringify(seen(room, ana))).not.to.match(/u1[78]/);
    const { finished } = attempt(after(room, ana, 'move', { cell: 4 }), ana, 'resign');
    expect(finished.players).to.eql({ X: 'u17', O: 'u18' });
  });

  it('opens a seat from before the site had accounts with its browser’s secret', () => {
    for (const visitor of [member('u17', 'X'), { keys: ['X'], account: null }])
      expect(seen(joined(), visitor).seat).to.equal('X');
  });

  it('does nothing twice, scores each game once, and can be rebuilt from its view', () => {
    const types = ['rematch', 'takeback', 'accept', 'decline', 'resign', 'leave', 'join'];
    const attempts = fc.tuple(
      fc.constantFrom('X', 'O'),
      fc.oneof(fc.constant('move'), fc.constantFrom(...types)),
      fc.nat(8),
    );
    const holds = (list) => {
      let [room, games] = [joined(), 0];
      for (const [key, type, cell] of list) {
        const fields = { step: room.step, cell, name: key };
        const outcome = attempt(room, key, type, fields, NOBODY_HERE);
        if (!outcome) continue;
        expect(outcome.room.version).to.equal(room.version + (outcome.room === room ? 0 : 1));
        room = outcome.room;
        if (outcome.finished) expect(outcome.finished.round).to.equal(++games);
        const again = attempt(room, key, type, fields, NOBODY_HERE);
        expect([again.room === room, again.finished]).to.eql([true, undefined]);
        const { match } = seen(room);
        expect(match.score.X + match.score.O + match.score.ties).to.equal(games);
        expect(snapshotOf(CLASSIC, match).context.game).to.eql(room.snapshot.context.game);
      }
    };
    fc.assert(fc.property(fc.array(attempts, { minLength: 100, maxLength: 200 }), holds), {
      seed: 1,
      numRuns: 30,
    });
  });
});
