import { aTimeout, expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  cells,
  choose,
  click,
  collectWarnings,
  field,
  listen,
  manualOpponent,
  mount,
  part,
  playAll,
  statusOf,
  until,
  X_WINS,
} from '../support/element.js';

const PAIR = 'mode="two-player"';
const visit = (attributes = PAIR) => mount(`storage-key="game" controls="all" ${attributes}`);
const stored = (key = 'game') => JSON.parse(localStorage.getItem(key));
const reasons = (heard) => heard.map(({ reason }) => reason);

/** X wins along the top row, on any board. */
async function win(element) {
  element.restart();
  const { size, winLength } = element;
  const moves = [...Array(winLength).keys()].flatMap((column) => [column, size + column]);
  await playAll(element, moves.slice(0, -1));
}

describe('keeping a match', () => {
  const warnings = collectWarnings();
  beforeEach(() => localStorage.clear());
  afterEach(() => expect(warnings).to.eql([]));

  describe('only play writes', () => {
    it('not the computer’s opening under other rules, a setting, or an empty call', async () => {
      await win(await visit());
      const before = JSON.stringify(localStorage);
      const element = await visit('human-mark="O" reply-delay="0"');
      await until(() => element.game.moves.length);
      Object.assign(element, { xName: 'Bot', difficulty: 'hard' });
      [element.undo(), element.play(-1), element.resetScore(), await element.hint()];
      element.load(element.save());
      expect(() => element.load({ moves: [9] })).to.throw();
      await click(part(element, 'settings'));
      expect(JSON.stringify(localStorage)).to.equal(before);
    });

    it('and reading the game serialises nothing', async () => {
      const element = await visit();
      await playAll(element, [4]);
      const { stringify } = JSON;
      let calls = 0;
      JSON.stringify = (...args) => (calls++, stringify(...args));
      const read = [element.game.turn, element.state, element.score.X];
      JSON.stringify = stringify;
      expect([read, calls]).to.eql([['O', 'oTurn', 0], 0]);
    });
  });

  describe('the page’s first value is its default', () => {
    const withLateScript = async () => {
      const element = await visit();
      element.size = 5;
      await element.updateComplete;
      return element;
    };

    it('also from a late script that repeats itself, and another value wins', async () => {
      const first = await withLateScript();
      await choose(first, 'size', '3');
      await win(first);
      const second = await withLateScript();
      second.setAttribute('size', '5');
      expect([second.game.size, second.score.X]).to.eql([3, 1]);
      await Object.assign(second, { size: 4 }).updateComplete;
      second.size = 5;
      expect([second.game.size, second.score.X, stored().score.X]).to.eql([5, 0, 1]);
    });

    for (const [when, later] of [
      ['at once', (echo) => echo()],
      ['later', queueMicrotask],
    ]) {
      it(`and echoing settings-change ${when} changes nothing`, async () => {
        const first = await visit();
        first.addEventListener('settings-change', ({ detail }) =>
          later(() => Object.assign(first, detail.settings)),
        );
        await choose(first, 'xName', 'Ann');
        await choose(first, 'size', '7');
        await win(first);
        expect(await visit()).to.deep.include({
          size: 7,
          winLength: 5,
          xName: 'Ann',
          score: first.score,
        });
      });
    }

    it('nor does an echo that comes after the next choice', async () => {
      const first = await visit();
      const heard = listen(first, ['settings-change']);
      for (const [name, value] of [
        ['xName', 'Ann'],
        ['size', '4'],
        ['size', '7'],
      ])
        await choose(first, name, value);
      for (const { settings } of heard) await Object.assign(first, settings).updateComplete;
      await win(first);
      expect(await visit()).to.deep.include({
        size: 7,
        winLength: 5,
        xName: 'Ann',
        score: first.score,
      });
    });

    it('but a page may carry a choice over to another key', async () => {
      const element = await visit();
      element.addEventListener(
        'settings-change',
        ({
          detail: {
            settings: { size },
          },
        }) => Object.assign(element, { size, storageKey: `size ${size}` }),
      );
      await choose(element, 'size', '5');
      expect(element.game.size).to.equal(5);
    });

    it('but a page may still ask for a reported value along with another', async () => {
      const element = await visit();
      await choose(element, 'xName', 'Ann');
      Object.assign(element, { winLength: 3, size: 7 });
      expect(element.game).to.include({ size: 7, winLength: 3 });
    });
  });

  describe('a match under other rules is set aside', () => {
    for (const name of ['mode', 'firstPlayer', 'variant', 'size']) {
      it(`through Arrow Down and Up on ${name}, with or without a key`, async () => {
        for (const element of [
          await visit('reply-delay="0"'),
          await mount('controls="all" reply-delay="0"'),
        ]) {
          element.load({ moves: [4, 0], score: { X: 2, O: 1, ties: 0 } });
          const { game, score } = element;
          await click(part(element, 'settings'));
          field(element, name).focus();
          await sendKeys({ press: 'ArrowDown' });
          await aTimeout(20);
          expect(element.score.X).to.equal(0);
          await sendKeys({ press: 'ArrowUp' });
          expect([element.game, element.score]).to.eql([game, score]);
        }
      });
    }

    it('also across a reload, until a person moves', async () => {
      const first = await visit();
      await win(first);
      await choose(first, 'size', '5');
      const second = await visit();
      expect([second.size, second.score.X]).to.eql([5, 0]);
      await choose(second, 'size', '3');
      expect([second.state, second.score.X, localStorage.length]).to.eql(['won', 1, 1]);
      await choose(second, 'size', '5');
      second.play(0);
      await choose(second, 'size', '3');
      expect(second.score.X).to.equal(0);
    });

    for (const [name, other, back] of [
      ['variant', 'misere', 'classic'],
      ['size', '3', '7'],
      ['mode', 'one-player', 'two-player'],
    ]) {
      it(`with the choices that ${name} put out of force`, async () => {
        const first = await visit();
        for (const [name, value] of [
          ['size', '7'],
          ['winLength', '6'],
          ['oName', 'Bo'],
        ])
          await choose(first, name, value);
        await win(first);
        await choose(first, name, other);
        const second = await visit();
        await choose(second, name, back);
        expect(second).to.include({ size: 7, winLength: 6, oName: 'Bo', state: 'won' });
      });
    }

    it('also when a script loads another', async () => {
      await win(await visit());
      (await visit()).load((await mount('size="5"')).save());
      expect((await visit()).score.X).to.equal(1);
    });

    it('also when another page stores a choice over it', async () => {
      await win(await visit());
      await choose(await visit(`${PAIR} size="4"`), 'xName', 'Ann');
      expect(await visit()).to.include({ state: 'won', xName: 'Ann' });
    });
  });

  describe('a stale board', () => {
    it('catches up before it acts', async () => {
      const [older, newer] = [await visit(), await visit()];
      await choose(newer, 'size', '4');
      for (let games = 0; games < 2; games++) await win(newer);
      newer.restart();
      const heard = listen(older, ['game-change']);
      await click(cells(older)[0]);
      expect([reasons(heard), older.size, stored().score.X, stored().moves]).to.eql([
        ['load', 'move'],
        4,
        2,
        [0],
      ]);
    });

    it('catches up with rules that a script asked for, but not with a match that it set aside', async () => {
      const [older, newer] = [await visit(), await visit()];
      await win(newer);
      await win(Object.assign(newer, { size: 4 }));
      const elsewhere = await visit(`${PAIR} size="5"`);
      older.restart();
      expect([older.size, stored().score.X, elsewhere.save().settings.size]).to.eql([4, 1, 5]);
    });

    it('catches up when it is attached again', async () => {
      const [older, newer] = [await visit(), await visit()];
      const { parentNode } = older;
      older.remove();
      await win(newer);
      parentNode.append(older);
      await older.updateComplete;
      expect(statusOf(older)).to.equal('X wins!');
    });

    it('scores no game twice, also when its computer was about to end it', async () => {
      const first = await visit('');
      const asked = [manualOpponent(first)];
      first.load({ moves: [0, 3, 1, 4, 8] });
      const second = await visit('');
      asked.push(manualOpponent(second));
      const ends = listen(document, ['game-over']);
      await aTimeout(0);
      for (const [request] of asked) (request.answer(5), await aTimeout(0));
      expect([ends.length, first.score.O, second.score.O, stored().score.O]).to.eql([1, 1, 1, 1]);
    });
  });

  describe('a match belongs to its key', () => {
    it('also after the key is removed', async () => {
      const element = await visit();
      await choose(element, 'xName', 'Ann');
      await win(element);
      element.storageKey = '';
      await aTimeout(0);
      element.storageKey = 'other';
      element.play(4);
      expect([stored('other').settings.xName, stored('other').score.X, stored().score.X]).to.eql([
        '',
        0,
        1,
      ]);
    });

    it('and the panel agrees with the board when a listener changes it', async () => {
      const element = await visit();
      element.addEventListener('settings-change', () => (element.storageKey = 'other'));
      await choose(element, 'size', '5');
      expect([field(element, 'size').value, cells(element).length, stored().settings.size]).to.eql([
        '3',
        9,
        5,
      ]);
    });
  });

  describe('the panel', () => {
    it('makes no choice of a derived win length', async () => {
      const first = await visit();
      for (const [name, value] of [
        ['size', '15'],
        ['winLength', '6'],
        ['size', '3'],
      ])
        await choose(first, name, value);
      const second = await visit();
      await choose(second, 'size', '15');
      expect(second.winLength).to.equal(5);
      for (const [name, value] of [
        ['winLength', '6'],
        ['winLength', '5'],
        ['size', '6'],
      ])
        await choose(second, name, value);
      expect(second.winLength).to.equal(4);
    });

    it('keeps a typed name with its person, whoever changes sides', async () => {
      const element = await visit('o-name="Robot"');
      await choose(element, 'xName', 'Ann');
      await choose(element, 'humanMark', 'O');
      expect(element).to.include({ xName: '', oName: 'Ann' });
      expect(await visit('o-name="Robot"')).to.include({ humanMark: 'O', xName: '', oName: 'Ann' });
      element.humanMark = 'X';
      expect(element).to.include({ xName: 'Ann', oName: 'Robot' });
    });

    it('gives the computer no friend’s name, and gives it back to the friend', async () => {
      const element = await visit();
      await choose(element, 'oName', 'Bo');
      await choose(element, 'mode', 'one-player');
      expect(element.oName).to.equal('');
      await choose(element, 'mode', 'two-player');
      expect(element.oName).to.equal('Bo');
    });

    it('stores a name as it is typed, and tells the page when it is done', async () => {
      const element = await visit();
      const heard = listen(element, ['settings-change']);
      await click(part(element, 'settings'));
      field(element, 'xName').focus();
      await sendKeys({ type: 'Ann B' });
      await sendKeys({ press: 'Backspace' });
      await sendKeys({ type: 'Lee' });
      expect([stored().settings.xName, heard.length]).to.eql(['Ann Lee', 0]);
      await sendKeys({ press: 'Tab' });
      expect(heard.map(({ settings }) => settings.xName)).to.eql(['Ann Lee']);
    });
  });

  it('is safe from a watcher of the actor that reads the element', async () => {
    const element = await visit('size="5" win-length="3"');
    element.opponent = ({ moves }) => 20 + (moves.length - 1) / 2;
    element.actor.subscribe(() => [element.state, element.save()]);
    const answers = [];
    element.addEventListener('game-over', () => {
      element.restart();
      answers.push(element.state);
      element.size = 3;
      answers.push(element.play(4));
      element.disabled = true;
    });
    for (const cell of [0, 1, 9]) (element.play(cell), await aTimeout(0));
    expect([answers, stored().settings.size, stored().moves]).to.eql([['idle', true], 3, [4]]);
  });

  it('lets two boards mirror each other', async () => {
    const boards = [await mount(PAIR), await mount(PAIR)];
    let changes = 0;
    boards.forEach((board, index) =>
      board.addEventListener(
        'game-change',
        () => ++changes < 100 && boards[1 - index].load(board.save()),
      ),
    );
    X_WINS.forEach((cell, index) => boards[index % 2].play(cell));
    expect([changes, ...boards.map(({ score }) => score.X)]).to.eql([10, 1, 1]);
  });
});
