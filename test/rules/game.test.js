import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { checkGameWinner, createGame, play } from '../../src/entries/core.ts';
import { allPositions, errorOf, freeCells } from '../support/games.js';
import { filledStretches } from '../support/solver.js';

describe('the game', () => {
  it('refuses a forged game whose moves are too many, missing or not cells', () => {
    for (const variant of ['classic', 'vanishing', 'misere']) {
      for (const moves of [Array(2 ** 32 - 1), Array(61).fill(0), Array(2), [9], ['0']]) {
        const forged = { ...createGame({ variant }), moves };
        expect(() => play(forged, 4)).to.throw('is not a Game');
      }
    }
  });

  it('has the published counts of games and positions', () => {
    const results = { 'X wins': 0, 'O wins': 0, Tie: 0 };
    const walk = (game) => {
      if (game.turn) for (const cell of freeCells(game)) walk(play(game, cell));
      else results[game.result]++;
    };
    walk(createGame());
    expect(results).to.eql({ 'X wins': 131_184, 'O wins': 77_904, Tie: 46_080 });
    expect(allPositions()).to.have.length(5478);
  });

  it('is frozen, plain data that a move leaves alone', () => {
    const before = createGame({ position: 'XX./OO./...' });
    const after = play(before, 2);
    expect(before.board[2]).to.equal(null);
    expect(after).to.eql(JSON.parse(JSON.stringify(after)));
    expect(after).to.deep.include({ turn: null, winner: 'X', moves: [2], lines: [[0, 1, 2]] });
    for (const value of [after, after.board, after.moves, after.lines, after.lines[0]]) {
      expect(value).to.be.frozen;
    }
  });

  it('gives the move to the side with fewer marks, or else to firstPlayer', () => {
    expect(createGame({ position: 'XX./.../...' }).turn).to.equal('O');
    expect(createGame({ position: 'O../.../...', firstPlayer: 'O' }).turn).to.equal('X');
    expect(createGame({ position: 'XO./.../...', firstPlayer: 'O' }).turn).to.equal('O');
  });

  it('picks a win length to suit the size', () => {
    expect([3, 4, 6, 7, 15].map((size) => createGame({ size }).winLength)).to.eql([3, 4, 4, 5, 5]);
  });

  it('refuses bad options and illegal moves', async () => {
    for (const options of [{ size: 2 }, { size: 3.5 }, { winLength: 4 }, { firstPlayer: 'Z' }]) {
      expect((await errorOf(() => createGame(options))).code).to.equal('invalid-option');
    }
    const game = play(createGame(), 4);
    for (const cell of [4, -1, 9, 0.5, '0', '4', 'length', NaN, null, Symbol()]) {
      const error = await errorOf(() => play(game, cell));
      expect(error.code).to.equal('illegal-move');
      expect(error.message).to.contain(cell === 4 ? 'is taken' : 'not one of 0 to 8');
    }
    const finished = createGame({ position: 'XXX/.../...' });
    expect((await errorOf(() => play(finished, 4))).code).to.equal('game-over');
  });
});

describe('finding a win', () => {
  it('names each result, and calls a ninth-move win a win', () => {
    const grids = ['XOX/OXO/OXX', 'OOO/XX./X..', 'XOX/XOO/OXX', 'X../.../...'];
    expect(grids.map((grid) => checkGameWinner(grid))).to.eql(['X wins', 'O wins', 'Tie', 'None']);
  });

  it('does not wrap at the edges', () => {
    expect(checkGameWinner('..XX/X.../..../....', 3)).to.equal('None');
    expect(checkGameWinner('.X../X..X/..../....', 3)).to.equal('None');
  });

  it('gives the whole run when a move joins two', () => {
    const position = 'XXX.XXX/OO.OO../OO...../......./......./......./.......';
    expect(play(createGame({ position }), 3).lines).to.eql([[0, 1, 2, 3, 4, 5, 6]]);
  });

  for (let size = 3; size <= 15; size++) {
    it(`agrees with a naive scan on ${size}×${size}`, () => {
      const boards = fc.constantFrom('XO.', 'XXO.', 'OOOX', 'XXXXXX.').chain((mix) => {
        const cell = fc.constantFrom(...[...mix].map((sign) => (sign === '.' ? null : sign)));
        return fc.array(cell, { minLength: size ** 2, maxLength: size ** 2 });
      });
      const agrees = (position, winLength) => {
        const stretches = filledStretches(position, winLength);
        const winners = new Set(stretches.map(([cell]) => position[cell]));
        if (winners.size === 2) {
          expect(() => createGame({ position, winLength })).to.throw('Both');
          return;
        }
        const { winner, lines } = createGame({ position, winLength });
        expect(winner).to.equal([...winners][0] ?? null);
        const found = lines.flatMap((line) =>
          line.slice(winLength - 1).map((_, start) => line.slice(start, start + winLength)),
        );
        expect(found.map(String).sort()).to.eql(stretches.map(String).sort());
      };
      fc.assert(fc.property(boards, fc.integer({ min: 3, max: size }), agrees), { seed: size });
    });
  }
});
