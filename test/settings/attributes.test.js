import { aTimeout, expect } from '@open-wc/testing';
import { chooseMove } from '../../src/entries/core.ts';
import {
  announced,
  cells,
  click,
  collectWarnings,
  field,
  listen,
  mount,
  mountPair,
  part,
  parts,
  playAll,
  statusOf,
  textOf,
  until,
  X_WINS,
} from '../support/element.js';

describe('settings', () => {
  const warnings = collectWarnings();

  it('have their defaults', async () => {
    expect(await mount()).to.include({
      mode: 'one-player',
      difficulty: 'medium',
      humanMark: 'X',
      firstPlayer: 'X',
      size: 3,
      winLength: 3,
      controls: 'status score restart',
      disabled: false,
      replyDelay: 400,
      seed: null,
    });
  });

  for (const [attribute, value, allowed] of [
    ['mode', 'solo', 'one-player, two-player'],
    ['difficulty', 'nightmare', 'easy'],
    ['strength', '1.5', '0 to 1'],
    ['strength', 'hard', '0 to 1'],
    ['human-mark', 'Z', 'X, O'],
    ['first-player', 'me', 'alternate'],
    ['size', '16', '3 to 15'],
    ['size', '3.5', '3 to 15'],
    ['win-length', '4', '3 to 3'],
    ['position', 'XQ./.../...', 'row 1, column 2'],
    ['position', 'XXX/OOO/...', 'Both'],
    ['controls', 'undo redo', 'hint'],
    ['reply-delay', '-1', 'milliseconds'],
    ['seed', 'abc', 'integer'],
  ]) {
    it(`warn once for ${attribute}="${value}", and give a playable game`, async () => {
      const element = await mount(`${attribute}="${value}"`);
      element.setAttribute(attribute, value);
      element.xName = 'Ann';
      expect(element.play(4)).to.equal(true);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.contain(`${attribute}="${value}"`).and.to.contain(allowed);
      expect(element.getAttribute(attribute)).to.equal(value);
    });
  }

  it('apply together, in any order', async () => {
    const element = await mountPair();
    const changes = listen(element, ['game-change']);
    element.winLength = 4;
    expect(element.size).to.equal(3);
    element.size = '5';
    expect(element.play(12)).to.equal(true);
    expect(element.game).to.include({ size: 5, winLength: 4 });
    expect([changes.map(({ reason }) => reason), warnings]).to.eql([['settings', 'move'], []]);
  });

  it('disturb nothing without a net change', async () => {
    const element = await mountPair();
    await playAll(element, [4]);
    const { game } = element;
    element.size = 9;
    Object.assign(element, { size: 0, winLength: 3, mode: 'TWO-PLAYER', humanMark: undefined });
    Object.assign(element, { difficulty: 'hard', seed: 1, replyDelay: 5, controls: 'all' });
    await aTimeout(0);
    expect(element.game === game).to.equal(true);
  });

  const newRules = {
    mode: 'one-player',
    firstPlayer: 'O',
    size: 5,
    winLength: 4,
    position: 'X../.../...',
  };
  for (const [name, value] of Object.entries(newRules)) {
    it(`start a new match when ${name} changes`, async () => {
      const element = await mountPair('size="4" win-length="3"');
      await playAll(element, [0, 4, 1, 5, 2]);
      element[name] = value;
      expect([element.state, element.game.moves, element.score.X]).to.eql(['idle', [], 0]);
    });
  }

  it('start a new match when humanMark changes, against the computer only', async () => {
    const scoreAfter = async (element) => {
      element.load({ moves: [], score: { X: 1, O: 0, ties: 0 } });
      return Object.assign(element, { humanMark: 'O' }).score.X;
    };
    expect([await scoreAfter(await mount()), await scoreAfter(await mountPair())]).to.eql([0, 1]);
  });

  it('go by the latest write, and back to the default without the attribute', async () => {
    const element = await mount('size="5" disabled');
    element.size = 7;
    expect([element.size, element.getAttribute('size')]).to.eql([7, '5']);
    element.setAttribute('size', '5');
    expect([element.size, element.disabled]).to.eql([5, true]);
    element.removeAttribute('size');
    element.setAttribute('disabled', 'false');
    await element.updateComplete;
    expect([cells(element).length, element.disabled]).to.eql([9, false]);
  });

  it('show the controls asked for', async () => {
    const names = ['status', 'score', 'restart', 'undo', 'hint', 'settings'];
    for (const [controls, expected] of [
      ['', names.slice(0, 3)],
      ['all', names],
      ['none', []],
      ['hint score', ['score', 'hint']],
    ]) {
      const element = await mount(`controls="${controls}"`);
      expect(names.filter((name) => part(element, name))).to.eql(expected);
    }
  });

  it('show a finished position without a game-over or a score', async () => {
    const element = await mount();
    const ends = listen(element, ['game-over']);
    element.position = 'OOO/XX./...';
    element.restart();
    await element.updateComplete;
    expect([element.state, ends, element.score.O]).to.eql(['won', [], 0]);
    expect(parts(element, 'winning')).to.have.length(3);
  });
});

describe('strength', () => {
  it('overrides difficulty from the next move, hides its field and is never saved', async () => {
    const element = await mount(
      'size="9" difficulty="hard" controls="all" reply-delay="0" seed="1"',
    );
    await click(part(element, 'settings'));
    for (const strength of [0, 0.6, null, 0.2]) {
      element.strength = strength;
      element.play(element.game.board.indexOf(null, 30));
      const reply = await chooseMove(element.game, { difficulty: 'hard', strength, seed: 1 });
      await until(() => element.state === 'xTurn');
      expect([element.strength, element.game.moves.at(-1)]).to.eql([strength, reply]);
      expect(!!field(element, 'difficulty')).to.equal(strength === null);
    }
    expect(JSON.stringify(element.save())).not.to.contain('strength');
  });
});

describe('names', () => {
  for (const name of [
    '<img src=x onerror=alert(1)>',
    '{name} {row}',
    '$& $1 $$',
    '👩‍👩‍👧 Zoë',
    'שרה',
  ]) {
    it(`keep ${name} as text`, async () => {
      const element = await mountPair();
      element.xName = name;
      await playAll(element, X_WINS);
      expect(statusOf(element)).to.equal(`${name} wins!`);
      expect(textOf(part(element, 'score'))).to.contain(name);
      expect(announced(element)).to.equal(
        `${name} played row 1, column 3. ${name} wins! Score: ${name} 1, O 0, ties 0.`,
      );
    });
  }

  it('do not move the layout, however long', async () => {
    const element = await mountPair();
    const measure = () =>
      [element, part(element, 'board')].map((node) => node.getBoundingClientRect().toJSON());
    const before = measure();
    element.xName = 'W'.repeat(500);
    element.oName = 'long name '.repeat(50);
    await playAll(element, [0]);
    expect(measure()).to.eql(before);
    expect(element.scrollWidth).to.equal(element.clientWidth);
  });
});
