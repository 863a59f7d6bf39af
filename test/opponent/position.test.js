import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createGame, play } from '../../src/entries/core.ts';
import { Position } from '../../src/opponent/engine/position.ts';
import { freeCells } from '../support/games.js';

describe('a position', () => {
  const sorted = (cells) => cells.toSorted((first, second) => first - second);
  const factsOf = (position) => [
    position.free,
    position.obviousEnd(),
    ...[position.us, position.them].map((side) => [
      side.worth.join(),
      side.lacks.join(),
      sorted(side.wins),
      side.pairs.map(String).sort(),
    ]),
  ];

  it('is the same played, taken back or set up anew, for every size and line', () => {
    const shapes = fc
      .integer({ min: 3, max: 15 })
      .chain((size) =>
        fc.record({ size: fc.constant(size), winLength: fc.integer({ min: 3, max: size }) }),
      );
    const agrees = (shape, picks) => {
      let game = createGame(shape);
      const position = new Position(game);
      const earlier = [];
      for (const pick of picks) {
        const free = freeCells(game);
        const cell = free[pick % free.length];
        game = play(game, cell);
        if (!game.turn) break;
        earlier.unshift([position.hash, factsOf(position)]);
        position.play(cell);
        expect(factsOf(position)).to.eql(factsOf(new Position(game)));
      }
      for (const facts of earlier) {
        position.takeBack();
        expect([position.hash, factsOf(position)]).to.eql(facts);
      }
    };
    const picks = fc.array(fc.nat(40), { minLength: 30, maxLength: 30 });
    fc.assert(fc.property(shapes, picks, agrees), { seed: 1, numRuns: 40 });
  });
});
