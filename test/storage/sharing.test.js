// Several boards on one storage key. A detached board hears nothing, like a frozen tab.
import { aTimeout, expect } from '@open-wc/testing';
import {
  choose,
  collectWarnings,
  listen,
  manualOpponent,
  mount,
  playAll,
  statusOf,
  until,
  X_WINS,
} from '../support/element.js';

const PAIR = 'mode="two-player"';
const PUZZLE = `${PAIR} position="XX./OO./..."`;
const visit = (attributes = PAIR) => mount(`storage-key="game" controls="all" ${attributes}`);
const stored = () => JSON.parse(localStorage.game);

/** Detaches a board, and gives the function that brings it back. */
function freeze(element) {
  const { parentNode } = element;
  element.remove();
  return () => parentNode.appendChild(element).updateComplete;
}

describe('boards that share a key', () => {
  collectWarnings();
  beforeEach(() => localStorage.clear());

  it('show each other’s play in one page, unasked', async () => {
    const [first, second] = [await visit(), await visit()];
    await playAll(first, X_WINS);
    await aTimeout(0);
    expect(statusOf(second)).to.equal('X wins!');
  });

  it('leave the reply to the board where the person moved', async () => {
    const boards = [await visit(''), await visit('')];
    const asked = boards.map(manualOpponent);
    for (const [at, cell, reply] of [
      [0, 4, 0],
      [1, 8, 2],
    ]) {
      boards[at].play(cell);
      await aTimeout(0);
      // A page that sets something on each change must not wake the other computer.
      boards[1 - at].xSymbol = `${cell}`;
      await aTimeout(0);
      asked[at][0].answer(reply);
      await aTimeout(0);
    }
    expect([asked.map(({ length }) => length), boards[0].game.moves]).to.eql([
      [1, 1],
      [4, 0, 8, 2],
    ]);
  });

  it('do not hold up the computer of another match', async () => {
    const [small, large] = [await visit(''), await visit(`${PAIR} size="4"`)];
    const asked = manualOpponent(small);
    small.play(4);
    await aTimeout(0);
    large.play(0);
    await aTimeout(0);
    expect(asked.map(({ signal }) => signal.aborted)).to.eql([false]);
  });

  it('keep the computer’s opening, which is not stored', async () => {
    const opened = await visit('human-mark="O" reply-delay="0"');
    await until(() => opened.game.moves.length);
    const heard = listen(opened);
    (await visit()).play(0);
    await aTimeout(0);
    expect([opened.game.moves.length, heard]).to.eql([1, []]);
  });

  it('keep a position’s match and its score after a move in another match', async () => {
    const puzzle = await visit(PUZZLE);
    puzzle.play(2);
    (await visit()).play(0);
    await aTimeout(0);
    expect([puzzle.state, puzzle.score.X]).to.eql(['won', 1]);
  });

  describe('after a reset', () => {
    for (const [how, leave] of Object.entries({
      'by a choice': (element) => choose(element, 'size', '4'),
      'by a move on another page': async () => (await visit(`${PAIR} size="5"`)).play(0),
    })) {
      it(`keep a reset score at zero when the empty match is left ${how}`, async () => {
        const first = await visit();
        await playAll(first, X_WINS);
        const stale = await visit();
        const thaw = freeze(stale);
        first.restart();
        first.resetScore();
        await leave(first);
        await thaw();
        await choose(stale, 'size', '3');
        expect([stale.state, stale.score.X, stored().score.X]).to.eql(['idle', 0, 0]);
      });
    }

    for (const [what, page, moves] of [
      ['a match', PAIR, X_WINS],
      ['a puzzle', PUZZLE, [2]],
    ]) {
      it(`forget ${what} and a name once the key is removed`, async () => {
        const element = await visit(page);
        await choose(element, 'xName', 'Ann');
        element.load({ ...element.save(), moves, score: { X: 1, O: 0, ties: 0 } });
        localStorage.removeItem('game');
        element.play(8);
        expect([stored().moves, stored().score.X, element.xName]).to.eql([[8], 0, '']);
        expect(Object.keys(localStorage)).to.eql(['game']);
      });
    }
  });
});

describe('a name that was carried over', () => {
  const [ONE, TWO] = ['one-player', 'two-player'];
  beforeEach(() => localStorage.clear());

  async function chooseAll(element, ...picks) {
    for (const pick of picks) await choose(element, ...pick.split('='));
    return element;
  }

  for (const [how, play] of Object.entries({
    'a game is won': (element) => playAll(element, X_WINS),
    'a game has begun': (element) => element.play(0),
    'a score is loaded': (element) => element.load({ moves: [], score: { X: 1, O: 0, ties: 0 } }),
  })) {
    it(`stays with two players once ${how}`, async () => {
      const first = await chooseAll(await visit(''), 'xName=Ann', `mode=${TWO}`, 'oName=Bo');
      await play(first);
      const second = await chooseAll(await visit(''), `mode=${ONE}`, 'xName=Bo', `mode=${TWO}`);
      expect(second).to.include({ xName: 'Ann', oName: 'Bo' });
    });
  }

  it('stays with the match against the computer too', async () => {
    const element = await chooseAll(await visit(), 'xName=Ann', `mode=${ONE}`);
    element.play(4);
    await chooseAll(element, `mode=${TWO}`, 'xName=Kid', `mode=${ONE}`);
    expect(element.xName).to.equal('Ann');
  });

  it('still follows a correction until then', async () => {
    const element = await chooseAll(await visit(''), 'xName=Anm', `mode=${TWO}`, 'oName=Bo');
    await chooseAll(element, `mode=${ONE}`, 'xName=Ann', `mode=${TWO}`);
    expect(element.xName).to.equal('Ann');
  });

  it('never takes the place of a name that the page has set', async () => {
    const element = await chooseAll(await visit(''), 'xName=Ann', `mode=${TWO}`);
    element.xName = 'Guest';
    element.play(0);
    expect((await chooseAll(element, 'oName=Bo')).xName).to.equal('Guest');
  });
});
