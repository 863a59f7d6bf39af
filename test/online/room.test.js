import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { act, newRoom, snapshotOf, viewOf } from '../../src/online/room.ts';

const CLASSIC = { variant: 'classic', size: 3, winLength: 3 };
const X_WINS = [0, 3, 1, 4, 2];
const BOTH_HERE = { X: true, O: true };
const NOBODY_HERE = { X: false, O: false };

// Each visitor's key is the name of the seat that they first take.
const attempt = (room, key, type, fields, presence = BOTH_HERE) =>
  act(room, [key], { type, step: room.step, ...fields }, presence);
const after = (...args) => attempt(...args).room;
const seen = (room, key = 'watcher') => viewOf(room, [key]);

const invited = (rules = CLASSIC) => newRoom('id', rules, { key: 'X', name: 'Ana' });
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
    for (const type of ['rename', 'move', 'resign', 'free']) {
      expect(attempt(played([4]), 'watcher', type, { cell: 0 }, NOBODY_HERE)).to.equal(null);
    }
  });

  it('lets the inviter open before anyone has joined, but not move for O', () => {
    const room = played([4], invited());
    expect(seen(room).match.moves).to.eql([4]);
    expect(attempt(room, 'X', 'move', { cell: 0 })).to.equal(null);
  });

  it('refuses a move out of turn, to a taken cell, or after the end', () => {
    expect(attempt(joined(), 'O', 'move', { cell: 0 })).to.equal(null);
    expect(attempt(played([4]), 'O', 'move', { cell: 4 })).to.equal(null);
    expect(attempt(played(X_WINS), 'O', 'move', { cell: 8 })).to.equal(null);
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
    expect(attempt(played([4]), 'X', 'rematch')).to.equal(null);
    const asked = after(played(X_WINS), 'X', 'rematch');
    expect(attempt(asked, 'X', 'accept')).to.equal(null);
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
    for (const [room, key] of refused) expect(attempt(room, key, 'takeback')).to.equal(null);
    const view = seen(after(after(played([4, 0]), 'O', 'takeback'), 'X', 'accept'));
    expect([view.match.moves, view.step, view.round]).to.eql([[4], 3, 1]);
  });

  it('ends an offer when it is declined, or anyone moves', () => {
    const asked = after(played([4]), 'X', 'takeback');
    const declined = after(asked, 'O', 'decline');
    expect(seen(declined)).to.deep.include({ offer: null, news: { kind: 'declined', by: 'O' } });
    for (const room of [declined, played([0], asked)]) {
      expect(after(room, 'O', 'accept') === room).to.equal(true);
    }
  });

  it('scores a resigned game to the other side, and passes the opening on', () => {
    for (const room of [joined(), played(X_WINS)])
      expect(attempt(room, 'O', 'resign')).to.equal(null);
    const { room, finished } = attempt(played([4]), 'X', 'resign');
    expect(finished).to.deep.include({ round: 1, winner: 'O', moves: [4], resigned: true });
    expect(seen(room)).to.deep.include({
      round: 2,
      news: { kind: 'resigned', by: 'X' },
      match: { opener: 'O', moves: [], score: { X: 0, O: 1, ties: 0 } },
    });
  });

  it('frees the seat of a player who is away, with their offer, and keeps the match', () => {
    const room = after(played([4]), 'X', 'takeback');
    expect(attempt(room, 'O', 'free', {}, { X: true, O: false })).to.equal(null);
    const freed = after(room, 'O', 'free', {}, { X: false, O: true });
    expect(seen(freed, 'X')).to.deep.include({ seat: null, offer: null, match: seen(room).match });
    expect(seen(after(freed, 'new', 'join', { name: 'Cy' }), 'new').seat).to.equal('X');
  });

  it('does nothing twice, scores each game once, and can be rebuilt from its view', () => {
    const types = ['rematch', 'takeback', 'accept', 'decline', 'resign', 'free', 'join'];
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
