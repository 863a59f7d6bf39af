import { aTimeout, expect } from '@open-wc/testing';
import {
  announced,
  cells,
  cellsWith,
  click,
  collectWarnings,
  field,
  listen,
  manualOpponent,
  mount,
  mountPair,
  part,
  parts,
  playAll,
  statusOf,
  textOf,
  TIE,
  X_WINS,
} from '../support/element.js';
import { errorOf } from '../support/games.js';

const MARKUP = '<img src=x>';

describe('bad building blocks', () => {
  const warnings = collectWarnings();

  for (const [attribute, value, cause] of [
    ['labels', '{4: A}', 'JSON'],
    ['labels', '"A"', 'JSON'],
    ['labels', '{"9":"A"}', '"9" is no cell'],
    ['labels', '{"top":"A"}', '"top" is no cell'],
    ['labels', '{"4":{}}', 'Cell 4'],
    ['labels', `{"4":"${'A'.repeat(1e5)}"}`, 'up to 40'],
    ['x-symbol', 'A'.repeat(17), 'up to 16'],
    ['seat', 'Z', 'X, O'],
    ['variant', 'wild', 'vanishing'],
  ]) {
    it(`warn once, briefly, and give a playable game: ${attribute}, ${cause}`, async () => {
      const element = await mountPair(`${attribute}='${value}'`);
      element.xName = 'Ann';
      await click(cells(element)[4]);
      expect([element.game.moves, parts(element, 'label'), warnings.length]).to.eql([[4], [], 1]);
      expect(warnings[0]).to.contain(cause).and.to.have.length.below(400);
    });
  }
});

describe('labels', () => {
  it('are drawn and named, on free and taken cells, as text', async () => {
    const element = await mountPair(`labels='{"0":1,"4":"${MARKUP}"}'`);
    await playAll(element, [0]);
    expect(parts(element, 'label').map(textOf)).to.eql(['1', MARKUP]);
    expect([0, 4].map((cell) => cells(element)[cell].ariaLabel)).to.eql([
      'Row 1, column 1: X, 1',
      `Row 2, column 2: empty, ${MARKUP}`,
    ]);
    element.labels = { 8: 0, 7: null, 6: false };
    await click(await element.updateComplete.then(() => part(element, 'label')));
    expect([parts(element, 'label').map(textOf), element.game.moves]).to.eql([['0'], [0, 8]]);
  });

  it('can be styled by cell', async () => {
    expect(cellsWith(await mount('size="4"'), 'cell-15')).to.eql([15]);
  });
});

describe('a symbol', () => {
  it('stands for its side everywhere but in the data', async () => {
    const element = await mountPair('x-symbol="🐱" o-symbol="🐶" controls="all"');
    const moves = listen(element, ['game-move']);
    await click(part(element, 'settings'));
    await playAll(element, [0]);
    expect([statusOf(element), announced(element), textOf(part(element, 'score'))]).to.eql([
      '🐶 to play',
      '🐱 played row 1, column 1. 🐶 to play',
      '🐱 0 Ties 0 🐶 0',
    ]);
    expect([textOf(part(element, 'mark')), cells(element)[0].ariaLabel, moves[0].mark]).to.eql([
      '🐱',
      'Row 1, column 1: 🐱',
      'X',
    ]);
    expect(textOf(part(element, 'panel'))).not.to.match(/\b[XO]\b/);
    expect(field(element, 'oName').placeholder).to.equal('🐶');
    await element.hint();
    await element.updateComplete;
    expect(getComputedStyle(part(element, 'hinted'), '::before').content).to.equal('"🐶"');
  });

  it('stays text, also in the preview’s CSS', async () => {
    const element = await mount();
    Object.assign(element, { xSymbol: '";color:red;\\', oSymbol: MARKUP });
    await element.hint();
    await element.updateComplete;
    expect(JSON.parse(getComputedStyle(part(element, 'hinted'), '::before').content)).to.equal(
      element.xSymbol,
    );
    expect(textOf(part(element, 'o-icon'))).to.equal(MARKUP);
  });

  it('has icon parts, while x and o stay on cells', async () => {
    const element = await mount();
    expect(['x-icon', 'o-icon', 'x', 'o'].map((name) => parts(element, name).length)).to.eql([
      2, 1, 0, 0,
    ]);
  });
});

describe('a seat', () => {
  it('lets the player move and ask on its turn only, and a script on both', async () => {
    const element = await mountPair('seat="O" x-name="Bo" o-name="Ann" controls="all"');
    await click(cells(element)[0]);
    expect([
      statusOf(element),
      element.game.moves,
      await element.hint(),
      part(element, 'hint').ariaDisabled,
    ]).to.eql(['Waiting for Bo', [], null, 'true']);
    await playAll(element, [0]);
    expect(statusOf(element)).to.equal('Your turn');
    await click(cells(element)[4]);
    expect(element.game.moves).to.eql([0, 4]);
  });

  it('takes back its own move only, and shows no hint while it waits', async () => {
    const element = await mountPair('seat="X" controls="all"');
    for (const moves of [[0], [0, 4]]) {
      await playAll(element, moves);
      await click(part(element, 'undo'));
    }
    await element.hint();
    element.seat = 'O';
    await element.updateComplete;
    expect([element.game.moves, parts(element, 'hinted').length]).to.eql([[0, 4], 0]);
  });

  it('has the outcome, and is neither saved nor loaded', async () => {
    for (const [seat, status, outcome] of [
      ['X', 'You win!', 'win'],
      ['O', 'X wins!', 'loss'],
    ]) {
      const element = await mountPair(`seat="${seat}"`);
      const ends = listen(element, ['game-over']);
      element.load({ ...element.save(), moves: [0] });
      await playAll(element, X_WINS.slice(1));
      expect([statusOf(element), ends[0].outcome]).to.eql([status, outcome]);
      expect(JSON.stringify(element.save())).not.to.contain('seat');
    }
  });

  it('means nothing against the computer', async () => {
    const element = await mount('seat="O"');
    await click(cells(element)[0]);
    expect(element.game.moves).to.eql([0]);
  });
});

describe('custom states', () => {
  it('follow the chart', async () => {
    const element = await mount();
    manualOpponent(element);
    const seen = [];
    for (const change of [
      () => {},
      () => element.play(0),
      () => element.undo(),
      () => element.load({ moves: X_WINS }),
      () => ((element.disabled = true), element.load({ moves: TIE })),
    ]) {
      change();
      await aTimeout(0);
      const names = ['idle', 'xTurn', 'oTurn', 'won', 'tie', 'thinking', 'disabled'];
      seen.push(names.filter((name) => element.matches(`:state(${name})`)).join(' '));
    }
    expect(seen).to.eql(['idle', 'oTurn thinking', 'xTurn', 'won', 'tie disabled']);
  });
});

describe('the states for who won', () => {
  it('follow the winner and the outcome', async () => {
    const seen = [];
    for (const attributes of [
      '',
      'variant="misere"',
      'mode="two-player"',
      'mode="two-player" seat="O"',
    ]) {
      const element = await mount(attributes);
      element.load({ moves: X_WINS });
      await element.updateComplete;
      const names = ['xWon', 'oWon', 'win', 'loss'];
      seen.push(names.filter((name) => element.matches(`:state(${name})`)).join(' '));
    }
    expect(seen).to.eql(['xWon win', 'oWon loss', 'xWon', 'xWon loss']);
  });
});

describe('loading moves', () => {
  it('keeps the settings and the score, and fires nothing for the past', async () => {
    const element = await mountPair('x-name="Ann"');
    await playAll(element, X_WINS);
    const heard = listen(element);
    element.load({ moves: TIE });
    expect([element.state, element.score, element.xName]).to.eql([
      'tie',
      { X: 1, O: 0, ties: 0 },
      'Ann',
    ]);
    expect(heard.map(({ reason }) => reason)).to.eql(['load']);
  });

  it('takes an opener for that game alone, and a score', async () => {
    const [element, copy] = [await mountPair(), await mount()];
    element.load({ moves: [4], opener: 'O', score: { X: 0, O: 3, ties: 0 } });
    copy.load(element.save());
    expect([copy.game.board[4], copy.score.O]).to.eql(['O', 3]);
    element.restart();
    expect(element.game.turn).to.equal('X');
  });

  for (const [given, message] of [
    [{ moves: [4, 0, 4] }, /Move 3 .*Cell 4 is taken/],
    [{ moves: ['4'] }, /Move 1 .*"4"/],
    [{ moves: [...X_WINS, 8] }, /Move 6 .*over/],
    [{ moves: '4' }, /moves cannot/],
    [{ moves: [], opener: 'Z' }, /opener/],
    [{ moves: [], score: null }, /score/],
    [{ moves: [], size: 4 }, /version/],
  ]) {
    it(`refuses, and changes nothing: ${message.source}`, async () => {
      const element = await mountPair();
      element.play(8);
      const [saved, heard] = [element.save(), listen(element)];
      const error = await errorOf(() => element.load(given));
      expect(error.message).to.match(message);
      expect([error.code, element.save(), heard]).to.eql(['invalid-save', saved, []]);
    });
  }
});
