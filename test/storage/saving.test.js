import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createGame, play } from '../../src/entries/core.ts';
import { listen, mount, mountPair, playAll, X_WINS } from '../support/element.js';
import { errorOf } from '../support/games.js';

const readFixture = async (name) => (await fetch(`/test/fixtures/v1/${name}.json`)).json();

/** A save of version 1 as the latest version has it. */
const upgraded = (saved) => ({
  ...saved,
  version: 3,
  settings: { ...saved.settings, variant: 'classic', adaptive: false },
});

describe('saves of version 1', () => {
  for (const [name, expected] of Object.entries({
    untouched: { state: 'idle', board: '.........', score: { X: 0, O: 0, ties: 0 } },
    'computer-to-move': { state: 'xTurn', board: 'X...O....', score: { X: 0, O: 0, ties: 0 } },
    'finished-alternate': { state: 'won', board: 'OOOXX....', score: { X: 1, O: 1, ties: 2 } },
    puzzle: { state: 'xTurn', board: 'XO.XXO..O', score: { X: 0, O: 0, ties: 0 } },
    'panel-choices': {
      state: 'oTurn',
      board: 'X.....O.....X............',
      score: { X: 0, O: 0, ties: 0 },
    },
  })) {
    it(`open whole: ${name}`, async () => {
      const saved = await readFixture(name);
      const element = await mount('size="9"');
      const heard = listen(element);
      element.load(saved);
      const board = element.game.board.map((mark) => mark ?? '.').join('');
      expect({ state: element.state, board, score: element.score }).to.eql(expected);
      expect(element).to.include(saved.settings);
      expect(element.save()).to.eql(upgraded(saved));
      expect(heard.map(({ reason }) => reason)).to.eql(['load']);
    });
  }
});

describe('load', () => {
  const settings = (change) => (saved) => ({
    ...saved,
    settings: { ...saved.settings, ...change },
  });
  const faults = [
    [() => null, /the match cannot be null/],
    [JSON.stringify, /the match cannot be "/],
    [() => ({ theme: 'dark' }), /version cannot be undefined/],
    [(saved) => ({ ...saved, version: 4 }), /version 4/, 'unsupported-version'],
    [(saved) => ({ ...saved, moves: [4, 4] }), /Cell 4 is taken/],
    [(saved) => ({ ...saved, moves: [9] }), /Cell 9/],
    [(saved) => ({ ...saved, moves: Array(2) }), /Cell undefined/],
    [(saved) => ({ ...saved, moves: [...X_WINS, 8] }), /game is over/],
    [(saved) => ({ ...saved, moves: Array(1e6).fill(0) }), /number of moves cannot be 1000000/],
    [(saved) => ({ ...saved, opener: 'o' }), /opener/],
    [(saved) => ({ ...saved, resigned: true }), /resigned cannot be true/],
    [(saved) => ({ ...saved, moves: X_WINS, resigned: 'X' }), /resigned cannot be "X"/],
    [(saved) => ({ ...saved, level: 11 }), /level cannot be 11/],
    [(saved) => ({ ...saved, score: { X: -1, O: 0, ties: 0 } }), /score.X cannot be -1/],
    [(saved) => ({ ...saved, replaced: { seed: '' } }), /replaced.seed/],
    [(saved) => ({ ...saved, replaced: { ['k'.repeat(1e6)]: '' } }), /^.{0,120}replaced.k{60} /],
    [(saved) => ({ ...saved, replaced: { size: '3'.repeat(1e6) } }), /replaced.size/],
    [settings({ xName: 'A'.repeat(10_001) }), /settings.xName/],
    [settings({ size: 99 }), /settings.size cannot be 99/],
    [settings({ position: 'XXX/OOO/...' }), /settings.position/],
  ];
  for (const [spoil, message, code = 'invalid-save'] of faults) {
    it(`refuses, and changes nothing: ${message.source}`, async () => {
      const element = await mountPair();
      await playAll(element, [4]);
      const saved = element.save();
      const heard = listen(element);
      const error = await errorOf(() => element.load(spoil(saved)));
      expect(error.code).to.equal(code);
      expect(error.message).to.match(message);
      expect([element.save(), heard]).to.eql([saved, []]);
    });
  }

  it('shares no data with the save, and lets the win length go on following the size', async () => {
    const element = await mountPair();
    const saved = element.save();
    element.load(saved);
    saved.score.X = 5;
    expect(element.score.X).to.equal(0);
    element.size = 15;
    expect(element.winLength).to.equal(5);
  });

  it('opens a mutated save as a legal game, or refuses it', async () => {
    const original = upgraded(await readFixture('panel-choices'));
    const paths = Object.entries(original).flatMap(([key, value]) => [
      [key],
      ...(typeof value === 'object' ? Object.keys(value).map((inner) => [key, inner]) : []),
    ]);
    const value = fc.oneof(
      fc.jsonValue(),
      fc.nat(30),
      fc.constantFrom('X', 'O', 'easy', undefined),
    );
    const element = document.createElement('tic-tac-toe');
    const outcomes = new Set();
    const check = ([key, inner], value) => {
      const saved = structuredClone(original);
      if (inner) saved[key][inner] = value;
      else saved[key] = value;
      const before = element.save();
      try {
        element.load(saved);
      } catch ({ code }) {
        outcomes.add(code);
        expect(element.save()).to.eql(before);
        return;
      }
      outcomes.add('loaded');
      const start = createGame({ ...saved.settings, firstPlayer: saved.opener });
      expect(element.game).to.eql(saved.moves.reduce(play, start));
      expect(element.save()).to.eql({ ...saved, version: 3 });
    };
    fc.assert(fc.property(fc.constantFrom(...paths), value, check), { seed: 4, numRuns: 1000 });
    expect([...outcomes]).to.have.members(['loaded', 'invalid-save', 'unsupported-version']);
  });
});
