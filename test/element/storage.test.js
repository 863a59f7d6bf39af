import { aTimeout, expect } from '@open-wc/testing';
import {
  choose,
  collectWarnings,
  listen,
  mount,
  playAll,
  until,
  X_WINS,
} from '../support/element.js';

const PAIR = 'mode="two-player"';
const visit = (attributes = '') => mount(`storage-key="game" ${attributes}`);
const stored = (key = 'game') => JSON.parse(localStorage.getItem(key));

describe('storage', () => {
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

  it('starts a new match on a change of rules, once this visit has played', async () => {
    await playAll(await visit(PAIR), X_WINS);
    const element = await visit(`${PAIR} size="4"`);
    element.play(0);
    element.size = 3;
    expect([element.state, element.score.X]).to.eql(['idle', 0]);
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

  it('adds a stale board’s move to the newer game', async () => {
    const [first, second] = [await visit(PAIR), await visit(PAIR)];
    first.play(0);
    second.play(8);
    first.messages = {};
    await aTimeout(0);
    expect(stored().moves).to.eql([0, 8]);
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
