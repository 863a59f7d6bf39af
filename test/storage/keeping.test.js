import { aTimeout, expect, fixture } from '@open-wc/testing';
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

  describe('a board on which nobody plays', () => {
    it('stores nothing for the computer’s opening, a setting or a call that changes nothing', async () => {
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

    it('serialises nothing when a page reads the game', async () => {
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

  describe('a page that writes its settings', () => {
    const withLateScript = async () => {
      const element = await visit(`${PAIR} size="3"`);
      element.size = 5;
      await element.updateComplete;
      return element;
    };

    it('keeps a choice over a script’s value that follows the markup’s', async () => {
      const first = await withLateScript();
      await choose(first, 'size', '4');
      await win(first);
      const second = await withLateScript();
      second.setAttribute('size', '5');
      expect([second.game.size, second.score.X]).to.eql([4, 1]);
      await Object.assign(second, { size: 6 }).updateComplete;
      expect([second.game.size, second.score.X, stored().score.X]).to.eql([6, 0, 1]);
    });

    for (const [when, later] of [
      ['at once', (echo) => echo()],
      ['later', queueMicrotask],
    ]) {
      it(`keeps the choices of a page that writes settings-change back ${when}`, async () => {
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

    it('keeps the last choice when a slow page writes the earlier ones back', async () => {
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

    it('lets a page carry a choice over to another key', async () => {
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

    it('lets a page keep the win length while it changes the size', async () => {
      const element = await visit();
      await choose(element, 'xName', 'Ann');
      Object.assign(element, { winLength: 3, size: 7 });
      expect(element.game).to.include({ size: 7, winLength: 3 });
    });
  });

  describe('a page’s own button', () => {
    async function press(act) {
      const button = await fixture('<button>Press</button>');
      button.addEventListener('click', act);
      await click(button);
    }

    it('erases a choice when it asks for the default that the choice replaced', async () => {
      await choose(await visit('size="3"'), 'size', '5');
      const element = await visit('size="3"');
      await press(() => (element.size = 3));
      expect([element.game.size, (await visit('size="3"')).size]).to.eql([3, 3]);
    });

    for (const otherMoves of [false, true]) {
      it(`holds after a reload with no move${otherMoves ? ', though another tab moves first' : ''}`, async () => {
        const page = 'difficulty="easy"';
        await choose(await visit(page), 'difficulty', 'hard');
        const [element, other] = [await visit(page), await visit(page)];
        await press(() => (element.difficulty = 'easy'));
        if (otherMoves) other.play(0);
        expect((await visit(page)).difficulty).to.equal('easy');
      });
    }

    it('becomes the player’s choice if they have changed that setting on this visit', async () => {
      const element = await visit();
      await choose(element, 'size', '5');
      await press(() => Object.assign(element, { size: 4, difficulty: 'hard' }));
      expect(await visit()).to.include({ size: 4, difficulty: 'medium' });
    });

    it('gives way to a later choice, whether or not the page remembers it', async () => {
      const element = await visit('size="3"');
      await press(() => (element.size = 5));
      await choose(element, 'size', '4');
      const next = [await visit('size="3"'), await visit('size="5"'), await visit('size="6"')];
      expect(next.map(({ size }) => size)).to.eql([4, 4, 6]);
    });

    for (const when of ['on this visit', 'on an earlier visit']) {
      it(`of another difficulty ends Adaptive, chosen ${when}`, async () => {
        const first = await visit('');
        await choose(first, 'difficulty', 'adaptive');
        const element = when === 'on this visit' ? first : await visit('');
        await press(() => (element.difficulty = 'medium'));
        expect(element.adaptive).to.equal(true);
        await press(() => (element.difficulty = 'hard'));
        for (const board of [element, await visit('difficulty="hard"')])
          expect(board).to.include({ adaptive: false, difficulty: 'hard' });
      });
    }

    it('of another difficulty leaves the page’s own `adaptive` as it is', async () => {
      const element = await visit('adaptive');
      await press(() => (element.difficulty = 'hard'));
      expect(element.adaptive).to.equal(true);
      await choose(element, 'difficulty', 'medium');
      await press(() => (element.difficulty = 'easy'));
      expect(element.adaptive).to.equal(false);
    });

    it('leaves the page’s default as it was', async () => {
      const first = await visit('');
      await press(() => (first.difficulty = 'hard'));
      await choose(first, 'difficulty', 'easy');
      const second = await visit('');
      expect(second.difficulty).to.equal('easy');
      await sendKeys({ press: 'h' });
      second.difficulty = 'hard';
      expect(second.save().settings.difficulty).to.equal('hard');
    });

    it('is not mistaken for the click that mounts a board', async () => {
      await choose(await visit('size="4"'), 'size', '5');
      let mounted;
      await press(() => (mounted = visit('')));
      expect(Object.assign(await mounted, { size: 4 }).game.size).to.equal(5);
    });
  });

  describe('a match under other rules', () => {
    for (const name of ['mode', 'firstPlayer', 'variant', 'size']) {
      it(`comes back after Arrow Down and Up on ${name}, with or without a key`, async () => {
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

    it('comes back after a reload and play under other rules', async () => {
      const first = await visit();
      await win(first);
      await choose(first, 'size', '5');
      first.play(0);
      const second = await visit();
      expect([second.size, second.game.moves, second.score.X]).to.eql([5, [0], 0]);
      await choose(second, 'size', '3');
      expect([second.state, second.score.X]).to.eql(['won', 1]);
      second.size = 5;
      expect(second.game.moves).to.eql([0]);
    });

    it('keeps the latest 20 matches of a position', async () => {
      const at = (cell) => `${PAIR} position="${'X'.padStart(cell + 1, '.').padEnd(25, '.')}"`;
      for (let cell = 0; cell < 22; cell++) {
        const element = await visit(at(cell));
        element.play(24);
        element.remove();
      }
      (await visit()).play(0);
      const kept = [await visit(at(1)), await visit(at(2))];
      expect(kept.map(({ game }) => game.moves)).to.eql([[], [24]]);
    });

    it('comes back when a script returns to its rules, with no key too', async () => {
      const element = await mount(PAIR);
      await win(element);
      await Object.assign(element, { variant: 'vanishing' }).updateComplete;
      expect(element.score.X).to.equal(0);
      element.variant = 'classic';
      expect([element.state, element.score.X]).to.eql(['won', 1]);
    });

    it('is the same for two players, whichever side the person takes against the computer', async () => {
      const first = await visit();
      await choose(first, 'xName', 'Ann');
      await choose(first, 'oName', 'Bo');
      await win(first);
      await choose(first, 'mode', 'one-player');
      await choose(first, 'humanMark', 'O');
      const second = await visit();
      await choose(second, 'mode', 'two-player');
      expect(second).to.include({ xName: 'Ann', oName: 'Bo', state: 'won' });
    });

    for (const [name, other, back] of [
      ['variant', 'misere', 'classic'],
      ['size', '3', '7'],
      ['mode', 'one-player', 'two-player'],
    ]) {
      it(`comes back with the choices that ${name} put out of force`, async () => {
        const first = await visit();
        for (const [name, value] of [
          ['size', '7'],
          ['winLength', '6'],
          ['oName', 'Bo'],
        ])
          await choose(first, name, value);
        await win(first);
        await choose(first, name, other);
        first.play(0);
        const second = await visit();
        await choose(second, name, back);
        expect(second).to.include({ size: 7, winLength: 6, oName: 'Bo', state: 'won' });
      });
    }

    it('comes back after a script has loaded a match with other rules', async () => {
      await win(await visit());
      (await visit()).load((await mount('size="5"')).save());
      expect((await visit()).score.X).to.equal(1);
    });

    it('comes back after other pages have played on its key', async () => {
      await win(await visit());
      await choose(await visit(`${PAIR} size="4"`), 'xName', 'Ann');
      (await mount('storage-key="game" size="9"')).play(0);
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

    it('never takes on another page’s rules', async () => {
      const [older, newer] = [await visit(), await visit()];
      const puzzle = await visit(`${PAIR} position="X../.O./..."`);
      await win(newer);
      await win(Object.assign(newer, { size: 15 }));
      window.dispatchEvent(new Event('pageshow'));
      expect([older.size, older.score.X, puzzle.size]).to.eql([3, 1, 3]);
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
      first.load({ moves: [0, 3, 1, 4] });
      first.play(8);
      const second = await visit('');
      asked.push(manualOpponent(second));
      const ends = listen(document, ['game-over']);
      await aTimeout(0);
      for (const [request] of asked) (request.answer(5), await aTimeout(0));
      expect([ends.length, first.score.O, second.score.O, stored().score.O]).to.eql([1, 1, 1, 1]);
    });
  });

  describe('the match of one key', () => {
    it('does not follow the board to another key by way of none', async () => {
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

    it('shows the new key’s settings in the panel when a listener changes the key', async () => {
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
    it('keeps a chosen win length, and makes no choice of a derived one', async () => {
      const first = await visit();
      for (const [name, value] of [
        ['size', '15'],
        ['winLength', '6'],
        ['size', '3'],
      ])
        await choose(first, name, value);
      const second = await visit();
      await choose(second, 'size', '15');
      expect(second.winLength).to.equal(6);
      for (const [name, value] of [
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

  for (const [what, act, moves] of [
    ['plays', (element) => element.play(2), X_WINS],
    ['plays and loads', (element) => (element.play(2), element.load({ moves: [] })), []],
  ]) {
    it(`counts and stores the win of a watcher that ${what}`, async () => {
      for (const mode of ['one-player', 'two-player']) {
        localStorage.clear();
        const element = await visit(`mode="${mode}"`);
        element.opponent = () => 4;
        element.load({ moves: [0, 3, 1] });
        const { unsubscribe } = element.actor.subscribe(({ context }) => {
          if (context.game.moves.length === 4) (unsubscribe(), act(element));
        });
        element.play(4);
        await aTimeout(0);
        expect([stored().moves, stored().score.X, element.score.X]).to.eql([moves, 1, 1]);
      }
    });
  }

  it('forgets the other matches and the choices with the key', async () => {
    const element = await visit();
    await choose(element, 'size', '7');
    await win(element);
    await choose(element, 'variant', 'misere');
    localStorage.removeItem('game');
    expect((await visit()).variant).to.equal('classic');
    element.play(0);
    await choose(element, 'variant', 'classic');
    expect([element.size, element.score.X]).to.eql([3, 0]);
  });

  describe('what a release stored opens whole', () => {
    const misereWon = { variant: 'misere', state: 'won' };
    const pairWon = { mode: 'two-player', xName: 'Ann', oName: 'Bo', state: 'won' };
    for (const [name, opened, choice, resumed] of [
      ['friend-set-aside', { xName: '', oName: 'Ann' }, ['mode', 'two-player'], pairWon],
      ['hidden-side', pairWon, ['mode', 'one-player'], { humanMark: 'O', xName: '' }],
      [
        'size-under-variant',
        { variant: 'misere' },
        ['variant', 'classic'],
        { size: 7, winLength: 6, state: 'oTurn' },
      ],
      ['back-to-classic', { variant: 'classic' }, ['variant', 'misere'], misereWon],
    ]) {
      it(`opens the fixture ${name}, and the match that it set aside`, async () => {
        const items = await (await fetch(`/test/fixtures/storage/${name}.json`)).json();
        Object.assign(localStorage, items);
        const element = await visit('reply-delay="9999"');
        expect(element).to.include(opened);
        expect({ ...localStorage }).to.eql(items);
        await choose(element, ...choice);
        expect(element).to.include(resumed);
      });
    }
  });

  describe('what release b083a30 stored', () => {
    async function store(name) {
      Object.assign(
        localStorage,
        await (await fetch(`/test/fixtures/b083a30/${name}.json`)).json(),
      );
    }

    it('opens with its names, its choices and all three matches, also after a move', async () => {
      await store('three-matches');
      (await visit('')).play(0);
      const element = await visit('');
      expect(element).to.include({ size: 15, mode: 'two-player', xName: 'Ann', oName: 'Bo' });
      expect(element.game.moves).to.eql([112, 113, 97, 0]);
      await choose(element, 'size', '3');
      expect([element.game.moves, element.score.X]).to.eql([X_WINS, 1]);
      await choose(element, 'variant', 'vanishing');
      expect(element.game.moves).to.eql([0, 1, 2, 4, 3, 5, 7]);
    });

    it('opens an adaptive match at the level that its score gave', async () => {
      await store('adaptive');
      const element = await visit('adaptive');
      expect([element.adaptive, element.score]).to.eql([true, { X: 4, O: 1, ties: 2 }]);
      expect(part(element, 'caption').textContent).to.contain('Level 6 of 10');
    });

    it('opens a puzzle with its move', async () => {
      await store('puzzle');
      const element = await visit('goal="win" position="XX./OO./..."');
      await until(() => element.matches(':state(solved)'));
      expect(element.game.moves).to.eql([2]);
    });
  });

  describe('a game that a link loads before anyone acts', () => {
    const OWN = { X: 3, O: 1, ties: 0 };
    const lastFree = ({ board }) => board.lastIndexOf(null);

    /** The visitor is at 3–1, and the link leaves the computer to move. */
    async function followLink(load) {
      const own = await visit('');
      own.opponent = lastFree;
      own.load({ moves: [], score: OWN });
      own.play(0);
      await until(() => own.game.moves.length === 2);
      const before = JSON.stringify(localStorage);
      const linked = await visit('');
      linked.opponent = lastFree;
      linked.load(load({ ...own.save(), moves: [4], score: { X: 0, O: 7, ties: 0 } }));
      await until(() => linked.game.moves.length === 2);
      return { own, linked, before };
    }

    for (const [what, load] of Object.entries({
      'a save': (saved) => saved,
      'moves with a score': ({ moves, score }) => ({ moves, score }),
      'moves alone': ({ moves }) => ({ moves }),
    })) {
      it(`stores nothing of ${what} until a person plays, not even the computer’s reply`, async () => {
        const { linked, before } = await followLink(load);
        expect(JSON.stringify(localStorage)).to.equal(before);
        linked.play(2);
        expect(stored().moves).to.eql([4, 8, 2]);
      });
    }

    it('stores nothing for a new visitor either, though the computer replies', async () => {
      const linked = await visit('');
      linked.opponent = lastFree;
      linked.load({ ...linked.save(), moves: [4] });
      await until(() => linked.game.moves.length === 2);
      expect(localStorage).to.have.length(0);
    });

    it('stays on the board when another tab moves', async () => {
      const { own, linked } = await followLink((saved) => saved);
      own.play(1);
      await aTimeout(0);
      expect([linked.game.moves, stored().moves, stored().score]).to.eql([
        [4, 8],
        [0, 8, 1, 7],
        OWN,
      ]);
    });

    it('leaves the visitor’s own match alone when they only use the panel', async () => {
      const { linked } = await followLink((saved) => saved);
      await choose(linked, 'xName', 'Ann');
      expect([stored().score, stored().settings.xName]).to.eql([OWN, 'Ann']);
      for (const size of ['4', '3']) await choose(linked, 'size', size);
      expect([linked.score, linked.game.moves]).to.eql([OWN, [0, 8]]);
    });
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

describe('storage', () => {
  const visit = (attributes = '') => mount(`storage-key="game" ${attributes}`);
  const warnings = collectWarnings();
  beforeEach(() => localStorage.clear());

  it('holds save() under exactly the key, from the first change on', async () => {
    await playAll(await mount(PAIR), [0]);
    const element = await visit(PAIR);
    expect(localStorage).to.have.length(0);
    element.play(4);
    expect([stored(), localStorage.length]).to.eql([element.save(), 1]);
  });

  it('resumes the computer’s turn', async () => {
    const first = await visit();
    first.play(4);
    first.remove();
    const second = await visit('reply-delay="0"');
    await until(() => second.state === 'xTurn');
    expect(stored().moves).to.have.length(2);
  });

  it('restores a finished game without ending or scoring it again', async () => {
    await playAll(await visit(PAIR), X_WINS);
    const element = document.createElement('tic-tac-toe');
    const heard = listen(element);
    Object.assign(element, { storageKey: 'game', mode: 'two-player' });
    expect([element.state, element.score.X]).to.eql(['won', 1]);
    expect(heard.map(({ reason }) => reason)).to.eql(['load']);
  });

  it('resumes a game only under the rules that it was played by', async () => {
    await playAll(await visit(PAIR), X_WINS);
    const other = await visit(`${PAIR} size="4"`);
    expect([other.size, other.state, other.score.X]).to.eql([4, 'idle', 0]);
    const same = await visit(`${PAIR} difficulty="hard" x-name="Ann"`);
    expect([same.difficulty, same.xName, same.score.X]).to.eql(['hard', 'Ann', 1]);
  });

  it('keeps a choice unless the panel is gone or its attribute changed', async () => {
    const first = await visit('controls="all" difficulty="easy"');
    // As a framework would, the page echoes each choice back.
    first.addEventListener(
      'settings-change',
      ({ detail }) => (first.difficulty = detail.settings.difficulty),
    );
    await choose(first, 'mode', 'two-player');
    await choose(first, 'mode', 'one-player');
    await choose(first, 'difficulty', 'medium');
    await choose(first, 'difficulty', 'hard');
    await choose(first, 'size', '5');
    first.play(12);
    first.remove();
    const next = async (attributes) => {
      const { difficulty, size, game } = await visit(`disabled ${attributes}`);
      return [difficulty, size, game.moves.length];
    };
    expect(await next('controls="all" difficulty="easy"')).to.eql(['hard', 5, 1]);
    expect(await next('controls="all" difficulty="medium"')).to.eql(['medium', 5, 1]);
    expect(await next('controls="all" difficulty="easy" size="4"')).to.eql(['hard', 4, 0]);
    expect(await next('difficulty="easy"')).to.eql(['easy', 3, 0]);
  });

  it('resumes when a script asks for the match’s rules late, in several steps', async () => {
    const visitWithScript = async () => {
      const element = await visit();
      for (const settings of [{ mode: 'two-player' }, { size: 5 }, { controls: 'all' }]) {
        Object.assign(element, settings);
        await aTimeout(0);
      }
      return element;
    };
    const first = await visitWithScript();
    await choose(first, 'winLength', '3');
    await playAll(first, [0, 5, 1, 6, 2]);
    const second = await visitWithScript();
    expect([second.state, second.score.X]).to.eql(['won', 1]);
    expect(stored()).to.eql(first.save());
  });

  it('keeps one match for each key', async () => {
    const element = await mount(PAIR);
    element.play(0);
    element.storageKey = 'first';
    await aTimeout(0);
    element.storageKey = 'second';
    element.play(8);
    element.storageKey = 'first';
    expect([element.game.moves, stored('second').moves]).to.eql([[0], [8]]);
  });

  it('refuses an oversized name, and goes on storing', async () => {
    const element = await visit(`${PAIR} controls="all"`);
    element.xName = 'A'.repeat(6e6);
    await choose(element, 'oName', 'Bo');
    expect([stored().settings.oName, element.xName, warnings.length]).to.eql(['Bo', '', 1]);
    expect([field(element, 'oName').maxLength, warnings[0].length < 200]).to.eql([100, true]);
  });

  for (const [value, cause] of [
    ['{"version":1,', 'JSON'],
    ['', 'JSON'],
    ['{"theme":"dark"}', 'version'],
    ['{"version":2}', 'version 2'],
  ]) {
    it(`never overwrites ${value || 'an empty value'}`, async () => {
      localStorage.setItem('game', value);
      await playAll(await visit(PAIR), X_WINS);
      expect([localStorage.getItem('game'), warnings.length]).to.eql([value, 1]);
      expect(warnings[0]).to.contain('"game"').and.to.contain(cause);
    });
  }

  it('never overwrites what a newer version wrote meanwhile', async () => {
    const element = await visit(PAIR);
    element.play(0);
    localStorage.setItem('game', '{"version":2}');
    await playAll(element, [1, 2]);
    expect([stored(), warnings.length]).to.eql([{ version: 2 }, 1]);
  });

  const deny = () => {
    throw new DOMException('Denied');
  };
  for (const [name, owner, key, broken] of [
    ['blocked', window, 'localStorage', { get: deny }],
    ['full', Storage.prototype, 'setItem', { value: deny }],
  ]) {
    it(`plays on when it is ${name}`, async () => {
      await playAll(await visit(PAIR), [8]);
      const original = Object.getOwnPropertyDescriptor(owner, key);
      Object.defineProperty(owner, key, broken);
      try {
        await playAll(await visit(PAIR), [0, 1]);
      } finally {
        Object.defineProperty(owner, key, original);
      }
      expect([stored().moves, warnings.length]).to.eql([[8], 1]);
    });
  }
});
