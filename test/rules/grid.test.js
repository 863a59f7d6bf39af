import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { checkGameWinner, createGame } from '../../src/entries/core.ts';
import { readGrid } from '../../src/rules/grid.ts';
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
    'bars between cells': 'X| |O\n |X| \n | | ',
    'bars and ruled lines': ' X |   | O \n---+---+---\n   | X |   \n---+---+---\n   |   |   ',
    'ruled lines that make the text square': 'X| |O\n-+-+-\n |X| \n-+-+-\n | | ',
    'ruled lines that look like empty rows': 'X|-|O\n-|-|-\n-|X|-\n-|-|-\n-|-|-',
    'ruled lines and a row of dashes': 'X|-|O\n-----\n-|X|-\n=====\n-|-|-',
    'ruled lines and no bars': 'X-O\n---\n-X-\n---\n---',
    'underscores as lines': 'X| |O\n___________\n |X| \n___________\n | | ',
    'a frame': '+-+-+-+\n|X| |O|\n+-+-+-+\n| |X| |\n+-+-+-+\n| | | |\n+-+-+-+\n',
    'a frame and short ruled lines': '|X| |O|\n|-|-|-|\n| |X| |\n|-|-|-|\n| | | |',
    'box drawing': '┌─┬─┬─┐\n│X│ │O│\n├─┼─┼─┤\n│ │X│ │\n├─┼─┼─┤\n│ │ │ │\n└─┴─┴─┘',
    Markdown: '| X |   | O |\n|:-:|:-:|:-:|\n|   | X |   |\n|   |   |   |',
    'Markdown with a short rule': '|X|-|O|\n|-|-|-|\n|-|X|-|\n|-|-|-|',
    'Markdown with a blank head': '| | | |\n|---|---|---|\n|X| |O|\n| |X| |\n| | | |',
    CSV: '\uFEFFX,,O\r\n,X,\r\n,,\r\n',
    'CSV with quotes and semicolons': '"X";"";"O"\n"";"X";""\n"";"";""',
    'cells from a spreadsheet': 'X\t\tO\n\tX\t\n\t\t\n',
    'tabs between signs': 'X\t.\tO\n.\tX\t.\n.\t.\t.',
    'one list': 'x, -, o, -, x, -, -, -, -',
    'a comma after each row': 'x, -, o,\n-, x, -,\n-, -, -',
    'a list of rows': 'X.O, .X., ...',
    'commas and slashes': 'X,,O/,X,/,,',
    'an array of drawn lines': ['X| |O', '-+-+-', ' |X| ', '-+-+-', ' | | '],
    'letters above and numbers on the left': '  a b c\n3 X . O\n2 . X .\n1 . . .',
    'axes all round': '   A B C\n 3 X . O 3\n 2 . X . 2\n 1 . . . 1\n   A B C\n',
    'axes and no spaces': ' abc\n3X.O\n2.X.\n1...',
    'numbers above and letters on the left': '  1 2 3\nA X . O\nB . X .\nC . . .',
    'axes that count from 0': '  0 1 2\n0: X . O\n1: . X .\n2: . . .',
    'axes and bars':
      '  a   b   c\n1 X |   | O\n ---+---+---\n2   | X |  \n ---+---+---\n3   |   |  ',
    'axes and a frame': '   a b c\n  +-+-+-+\n3 |X| |O| 3\n2 | |X| | 2\n1 | | | | 1\n  +-+-+-+',
    'axes and one ruled side': '3 | X . O\n2 | . X .\n1 | . . .\n  +------\n    a b c',
    'axes and a plain frame': '  +-------+\n3 | X . O |\n2 | . X . |\n1 | . . . |\n  +-------+',
    'axes in Markdown': '| |a|b|c|\n|-|-|-|-|\n|3|X| |O|\n|2| |X| |\n|1| | | |',
    'axes in CSV': ',a,b,c\r\n3,X,,O\r\n2,,X,\r\n1,,,\r\n',
    'axes from a spreadsheet': '\tA\tB\tC\n1\tX\t\tO\n2\t\tX\t\n3\t\t\t\n',
    'an array of spaced rows': ['X . O', '. X .', '. . .'],
  };
  for (const [name, position] of Object.entries(forms)) {
    it(`takes ${name}`, () => expect(createGame({ position }).board).to.eql(expected));
  }

  it('tells blank cells at the sides from a frame', () => {
    const middle = createGame({ position: '.X./.O./...' });
    expect(createGame({ position: ' |X| \n |O| \n | | ' })).to.eql(middle);
    expect(createGame({ position: '| |X| |\n| |O| |\n| | | |' })).to.eql(middle);
  });

  it('keeps the blank cells of a spreadsheet, though the rest would be square', () => {
    const position = 'X\tO\tX\t\nO\tX\t\tO\n\t\t\t\n\tO\tX\tX';
    expect(readGrid(position)).to.eql(readGrid('XOX./OX.O/..../.OXX'));
  });

  it('tells the column o of a 15×15 diagram from a mark', () => {
    const rows = Array.from({ length: 15 }, (_, row) =>
      [...'.'.repeat(15)].with(row, 'xo'[row % 2]),
    );
    const lines = rows.map((cells, row) => `${`${15 - row}`.padStart(2)} ${cells.join(' ')}`);
    const letters = `   ${[...'abcdefghijklmno'].join(' ')}`;
    expect(readGrid([letters, ...lines, letters].join('\n'))).to.eql(readGrid(rows));
  });

  it('reads any board in any table', () => {
    const boards = fc.integer({ min: 3, max: 15 }).chain((size) => {
      const ofSize = (item) => fc.array(item, { minLength: size, maxLength: size });
      return ofSize(ofSize(fc.constantFrom('X', 'o', null, null, null, null)));
    });
    const styles = fc.record({
      between: fc.constantFrom('|', ' | ', ',', ', ', ';', '\t'),
      empty: fc.constantFrom('', ' ', '.', '-', '_'),
      lineBreak: fc.constantFrom('\n', '\r\n', '\n\n', '\n---+---\n', '\n=======\n'),
      isFramed: fc.boolean(),
    });
    const reads = (rows, { between, empty, lineBreak, isFramed }) => {
      const frame = isFramed && between.includes('|') ? between : '';
      const lines = rows.map(
        (row) => frame + row.map((cell) => cell ?? empty).join(between) + frame,
      );
      expect(readGrid(lines.join(lineBreak))).to.eql(readGrid(rows));
    };
    fc.assert(fc.property(boards, styles, reads), { seed: 1, numRuns: 1000 });
  });

  const faults = [
    ['X.O/.Q./...', 'invalid-character', /"Q" at row 2, column 2/],
    ['X Q/ X /   ', 'invalid-character', /"Q" at row 1, column 3/],
    [['XOX', '   ', 'OXO', 'X..'], 'invalid-grid', /row 1 of 4 has 3 cells/],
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
    ['X|0|X\n-+-+-\nO|X|O\n-+-+-\nX| | ', 'invalid-character', /"0" at row 1, column 2/],
    ['|X|O|X|\n|O|XO|O|\n|X| | |', 'invalid-character', /"XO" at row 2, column 2/],
    ['X,O,X\nO,X,O\nX', 'invalid-grid', /row 3 of 3 has 1 cell/],
    ['XOX\nOXO\nX', 'invalid-grid', /row 3 of 3 has 1 cell/],
    ['XO-\n---\n--X\nO--', 'invalid-grid', /row 1 of 4 has 3 cells/],
    ['X,O,-\n-,-,-\n-,-,X\nO,-,-', 'invalid-grid', /row 1 of 4 has 3 cells/],
    ['X'.repeat(10_001), 'invalid-grid', /too large: 10001 characters/],
    [Array(226).fill('X'), 'invalid-grid', /too large: 226 items/],
    [[[], Array(2 ** 32 - 1), []], 'invalid-grid', /too large: 4294967295 cells in a row/],
    [['...', '.'.repeat(1e7), '...'], 'invalid-grid', /too large: 10000000 cells in a row/],
    [[['Q'.repeat(1e7)]], 'invalid-character', /"Q+…" at row 1/],
    [[[10n ** 999n]], 'invalid-character', /10+… at row 1/],
    ['  a b c\n3 X . O\n2 . Q .\n1 . . .', 'invalid-character', /"Q" at row 2, column 2/],
    ['4 X . O\n2 . X .\n1 . . .', 'invalid-character', /"4" at row 1, column 1/],
    ['XXX/OOO/...', 'two-winners', /Both/],
  ];
  for (const [grid, code, message] of faults) {
    it(`refuses with ${code}: ${message.source}`, async () => {
      const error = await errorOf(() => checkGameWinner(grid));
      expect(error.code).to.equal(code);
      expect(error.message).to.match(message).and.have.length.below(130);
    });
  }
});
