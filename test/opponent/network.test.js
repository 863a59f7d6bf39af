import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { assess } from '../../src/opponent/engine/assess.ts';
import { exp, tanh } from '../../src/opponent/engine/exp.ts';
import { Network } from '../../src/opponent/engine/network.ts';
import { unpack } from '../../src/opponent/engine/packing.ts';
import { Position } from '../../src/opponent/engine/position.ts';
import { WEIGHTS } from '../../src/opponent/engine/weights.ts';
import { chooseMove } from '../../src/opponent/choose-move.ts';
import { runAtOnce } from '../../src/opponent/slices.ts';
import { createGame, play } from '../../src/rules/game.ts';
import { freeCells } from '../support/games.js';

const network = new Network(unpack(WEIGHTS));
const after = (moves, rules = { size: 15 }) => moves.reduce(play, createGame(rules));
const glanceAt = (moves) => network.judge(new Position(after(moves)));
const MIDDLE_GAME = [112, 113, 82, 97, 129, 98, 83, 84, 126];

describe('the network', () => {
  it('favours the side whose marks work together, whoever is to move', () => {
    // X builds in the centre, while O sits in the corners.
    const moves = [112, 0, 113, 14, 97, 210, 98];
    expect(glanceAt(moves.slice(0, -1))).to.be.above(0.8);
    expect(glanceAt(moves)).to.be.below(-0.8);
  });

  it('says the same of a position, however the board is turned', () => {
    const value = glanceAt(MIDDLE_GAME);
    const appeal = [...network.appeal];
    for (let way = 1; way < 8; way++) {
      const turn = (cell) => {
        const row = way & 1 ? 14 - Math.floor(cell / 15) : Math.floor(cell / 15);
        const column = way & 2 ? 14 - (cell % 15) : cell % 15;
        return way & 4 ? column * 15 + row : row * 15 + column;
      };
      expect(glanceAt(MIDDLE_GAME.map(turn))).to.be.closeTo(value, 1e-9);
      appeal.forEach((was, cell) => expect(network.appeal[turn(cell)]).to.be.closeTo(was, 1e-9));
    }
  });

  it('has an exp and a tanh that are close to the true ones, and bounded far out', () => {
    for (let x = -6; x <= 6; x += 0.25) {
      expect(exp(x) / Math.exp(x)).to.be.closeTo(1, 0.02);
      expect(tanh(x)).to.be.closeTo(Math.tanh(x), 0.001);
    }
    expect([exp(-5000), tanh(-5000), tanh(5000)]).to.eql([0, -1, 1]);
  });
});

describe('an assessment', () => {
  it('lists free cells with values from -1 to 1, on any board from empty to full', () => {
    const boards = fc
      .integer({ min: 3, max: 15 })
      .chain((size) =>
        fc.record({ size: fc.constant(size), winLength: fc.integer({ min: 3, max: size }) }),
      );
    const isSound = (rules, picks) => {
      let game = createGame(rules);
      for (const pick of picks) {
        const next = play(game, freeCells(game)[pick % freeCells(game).length]);
        if (next.turn) game = next;
      }
      const { value, moves } = runAtOnce(assess(game, 30));
      expect(value).to.equal(moves[0].value);
      expect(freeCells(game)).to.include.members(moves.map(({ cell }) => cell));
      for (const move of moves) expect(move.value).to.be.within(-1, 1);
    };
    const picks = fc.array(fc.nat(224), { maxLength: 120, size: 'max' });
    const examples = [4, 15].map((size) => [{ size, winLength: size }, []]);
    fc.assert(fc.property(boards, picks, isSound), { seed: 1, numRuns: 120, examples });
  });

  it('gives a proof only with a line that ends in the win', () => {
    const game = after([112, 0, 113, 14, 97, 210, 98, 224]);
    const { value, moves, proof } = runAtOnce(assess(game, 200));
    expect([value, moves[0].cell]).to.eql([1, proof.line[0]]);
    expect(proof.line.reduce(play, game).winner).to.equal('X');
    expect(runAtOnce(assess(after(MIDDLE_GAME.slice(0, 3)), 200)).proof).to.equal(undefined);
  });

  it('values a forced block by the position that follows it', () => {
    const game = after([112, 111, 113, 96, 114, 81, 115]);
    const { value, moves } = runAtOnce(assess(game, 50));
    expect(moves.map(({ cell }) => cell)).to.eql([116]);
    expect(value).to.equal(-runAtOnce(assess(play(game, 116), 50)).value);
  });

  it('reaches the same move with fewer visits when it hurries', () => {
    const game = after(MIDDLE_GAME.slice(0, 5));
    const [calm, hurried] = [false, true].map(
      (hurries) => runAtOnce(assess(game, 400, { hurries })).moves,
    );
    const visitsOf = (moves) => moves.reduce((sum, { visits }) => sum + visits, 0);
    expect(hurried[0].cell).to.equal(calm[0].cell);
    expect(visitsOf(calm)).to.equal(400);
    expect(visitsOf(hurried)).to.be.below(380);
  });

  it('yields at least every 100 moves that it tries, even within a proof', () => {
    const { play: tryMove } = Position.prototype;
    let [tried, most] = [0, 0];
    Position.prototype.play = function (cell) {
      most = Math.max(most, ++tried);
      tryMove.call(this, cell);
    };
    try {
      const work = assess(after(MIDDLE_GAME), 1000);
      while (!work.next().done) tried = 0;
    } finally {
      Position.prototype.play = tryMove;
    }
    expect(most).to.be.within(64, 100);
  });

  it('is not disturbed by another that runs between its steps', () => {
    const games = [after(MIDDLE_GAME), after([24, 25], { size: 7 })];
    const [first, second] = games.map((game) => assess(game, 100));
    let step;
    while (!(step = first.next()).done) second.next();
    expect(step.value).to.eql(runAtOnce(assess(games[0], 100)));
  });
});

// These run in Chromium, Firefox and WebKit. New weights or tuning change what is expected.
describe('in every browser', () => {
  it('the search gives the same value, to the last bit', () => {
    expect(runAtOnce(assess(after(MIDDLE_GAME), 500)).value).to.equal(-0.34128052806091796);
  });

  for (const [size, strength, expected] of [
    [15, 1, '112 98 127 111 142'],
    [15, 0.8, '112 98 127 97 96 128 111 113 143 95 129 81 157 171 142 172 144 49 65 83'],
    [15, 0.5, '128 143 142 156 127 157 158 171 126 129 115 185'],
    [9, 0.2, '41 51 59 50 49 33 40 60 39 58 42 43 38'],
    [5, 0.9, '12 8 7 17 11 13 18 6 9 19 15 3 1 21 5 0 4 20 16 23'],
  ]) {
    it(`a seed gives the same moves on ${size}×${size} at strength ${strength}`, async () => {
      let game = createGame({ size });
      while (game.turn && game.moves.length < expected.split(' ').length) {
        game = play(game, await chooseMove(game, { strength, seed: 1 }));
      }
      expect(game.moves.join(' ')).to.equal(expected);
    });
  }
});
