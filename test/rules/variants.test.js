import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createGame, play } from '../../src/entries/core.ts';
import { fadingCell, legalMoves, maxMoves, rewind } from '../../src/rules/game.ts';
import { errorOf } from '../support/games.js';

const played = (variant, moves) => moves.reduce(play, createGame({ variant }));
const picture = ({ board }) => board.map((mark) => mark ?? '.').join('');

describe('vanishing', () => {
  it('removes a side’s oldest mark when it places a fourth', async () => {
    expect(fadingCell(played('vanishing', [0, 4, 1, 2, 6]))).to.equal(undefined);
    const game = played('vanishing', [0, 4, 1, 2, 6, 3]);
    expect(fadingCell(game)).to.equal(0);
    expect(legalMoves(game)).to.eql([5, 7, 8]);
    expect((await errorOf(() => play(game, 0))).code).to.equal('illegal-move');
    expect(picture(play(game, 5))).to.equal('.XOOOXX..');
  });

  it('judges lines after the mark has gone', () => {
    expect(played('vanishing', [0, 3, 1, 4, 8, 7, 2]).result).to.equal('None');
    const won = played('vanishing', [8, 3, 1, 4, 0, 7, 2]);
    expect(won).to.deep.include({ winner: 'X', lines: [[0, 1, 2]] });
    expect(fadingCell(won)).to.equal(undefined);
    expect(legalMoves(won)).to.eql([]);
  });

  it('is a tie after sixty moves', () => {
    const moves = Array.from({ length: 60 }, (_, n) => [0, 1, 2, 3, 5, 6, 7, 8][n % 8]);
    expect(played('vanishing', moves.slice(0, 59)).turn).to.equal('O');
    expect(played('vanishing', moves)).to.include({ result: 'Tie', turn: null });
  });
});

describe('misere', () => {
  it('is lost by whoever completes a line, even on the last move', () => {
    const game = played('misere', [0, 3, 1, 4, 2]);
    expect(game).to.deep.include({ result: 'O wins', winner: 'O', lines: [[0, 1, 2]] });
    expect(played('misere', [0, 1, 2, 3, 4, 5, 7, 6, 8]).winner).to.equal('O');
    expect(played('misere', [4, 0, 8, 1, 7, 3, 5, 2]).winner).to.equal('X');
  });
});

describe('any variant', () => {
  it('is classic unless it is named', () => {
    const { variant, ...unnamed } = played(undefined, [0, 3, 1, 4]);
    expect(variant).to.equal('classic');
    expect(play(unnamed, 2)).to.include({ variant: 'classic', winner: 'X' });
  });

  it('is played from the empty 3×3 board', async () => {
    expect(createGame({ variant: 'misere', size: 3, winLength: 3 }).size).to.equal(3);
    for (const options of [{ size: 4 }, { winLength: 4 }, { position: '.../.../...' }]) {
      const error = await errorOf(() => createGame({ variant: 'vanishing', ...options }));
      expect(error.code).to.equal('invalid-option');
    }
    const error = await errorOf(() => createGame({ variant: 'constructor' }));
    expect(error.code).to.equal('invalid-option');
  });

  it('knows its longest game', () => {
    const games = [played('vanishing', [0]), played('misere', [0]), createGame({ size: 4 })];
    games.push(play(createGame({ position: 'XO./.../...' }), 4));
    expect(games.map(maxMoves)).to.eql([60, 9, 16, 7]);
  });

  it('rewinds to every earlier moment', () => {
    const options = fc.constantFrom(
      { variant: 'vanishing' },
      { variant: 'misere' },
      { position: 'XX../..../..../...O' },
      { position: 'OO./.../...' },
    );
    const choices = fc.array(fc.nat(), { maxLength: 40, size: 'max' });
    const rewinds = (rules, firstPlayer, picks) => {
      const games = [createGame({ ...rules, firstPlayer })];
      for (const pick of picks) {
        const cells = legalMoves(games.at(-1));
        if (cells.length) games.push(play(games.at(-1), cells[pick % cells.length]));
      }
      expect(games.map((_, step) => rewind(games.at(-1), step))).to.eql(games);
    };
    fc.assert(fc.property(options, fc.constantFrom('X', 'O'), choices, rewinds), { seed: 1 });
  });
});
