import { expect } from '@open-wc/testing';
import { checkGameWinner, createGame } from '../../src/core.ts';
import { errorOf } from '../support/games.js';

describe('reading a grid', () => {
  const expected = ['X', null, 'O', null, 'X', null, null, null, null];
  const forms = {
    slashes: 'X.O/.X./...',
    'line breaks': 'X.O\n.X.\n...',
    'Windows line breaks and a byte-order mark': '\uFEFFX.O\r\n.X.\r\n...\r\n',
    'no separator': 'X.O.X....',
    'lower case and every empty sign': 'x-o/_x /...',
    'spaces as cells': 'X O/ X /   ',
    'spaces as cells and a last line break': 'X O\n X \n   \n',
    'spaces between cells': 'X . O / . X . / . . .',
    'an indented block': '\n\t  X . O\n\n\t  . X .\n\t  . . .\n  ',
    'an array of strings': ['X O', ' X ', '   '],
    'rows of characters': [
      ['X', '', 'O'],
      [null, 'x', undefined],
      ['-', '_', '.'],
    ],
    'a flat array': ['X', '', 'O', null, 'X', undefined, ' ', '.', '-'],
    'a sparse array': Object.assign(Array(9), { 0: 'X', 2: 'O', 4: 'X' }),
  };
  for (const [name, position] of Object.entries(forms)) {
    it(`takes ${name}`, () => expect(createGame({ position }).board).to.eql(expected));
  }

  const faults = [
    ['X.O/.Q./...', 'invalid-character', /"Q" at row 2, column 2/],
    ['X.O.X..0.', 'invalid-character', /"0" at row 3, column 2/],
    ['X.😀/.../...', 'invalid-character', /"😀" at row 1, column 3/],
    [[['X', 1, ''], [...'...'], [...'...']], 'invalid-character', /1 at row 1, column 2/],
    ['X.O/.X/...', 'invalid-grid', /row 2 of 3 has 2 cells/],
    ['X.O.X...', 'invalid-grid', /not square/],
    ['XO/OX', 'invalid-grid', /3 to 15 cells wide, not 2/],
    ['.'.repeat(256), 'invalid-grid', /not 16/],
    ['', 'invalid-grid', /not 0/],
    [[], 'invalid-grid', /not 0/],
    [null, 'invalid-grid', /not null/],
    [Object.create(null), 'invalid-grid', /string or an array/],
    ['XXX/OOO/...', 'two-winners', /Both/],
  ];
  for (const [grid, code, message] of faults) {
    it(`refuses with ${code}: ${message.source}`, async () => {
      const error = await errorOf(() => checkGameWinner(grid));
      expect(error.code).to.equal(code);
      expect(error.message).to.match(message);
    });
  }
});
