import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createGame, play, readRecord, writeRecord } from '../../src/entries/core.ts';
import { readAnnotated } from '../../src/records/record.ts';
import { errorOf, longGame } from '../support/games.js';

const psq = (...lines) => ['Piskvorky 15x15, 11:11, 0', ...lines].join('\r\n');

describe('reading a record', () => {
  const expected = [112, 98, 114, 83].reduce(play, createGame({ size: 15 }));
  const forms = {
    'coordinates with spaces': 'h8 i9 j8 i10',
    'capitals, commas and a byte-order mark': '\uFEFF  H8,I9, J8,I10\r\n',
    'no separator': 'h8i9j8i10',
    'underscores, dashes and a full stop': 'h8_i9-j8–i10.',
    'a list in JSON': '["h8", "i9", "j8", "i10"]',
    'a number for each move': '1. h8 2.i9 3) j8 4 i10',
    'a number for each pair, wrapped': '1 h8 i9 2.\nj8 2... i10',
    'tags and a result': '[Event "a1 [b2]"]\n[Result "0-1"]\n\n1. h8 i9 2. j8 i10 1/2-1/2',
    'a change of colours': '1. h8 i9 2. j8 white 3. -- i10 4. black --',
    'a second game after tags': 'h8 i9 j8 i10\n\n[Event "?"]\n1. a1',
    'a second game after a result': 'h8 i9 j8 i10 1-0\nh8 a1',
    'a second game that is numbered anew': '1. h8 i9 2. j8 i10\n1. h8 a1',
    'PSQ with names and a result': psq(
      '8,8,0',
      '9,7,52',
      '10,8,6',
      '9,6,9',
      'a1.zip',
      'b.zip',
      '-1',
      '2,Renju',
    ),
    'PSQ that ends in an error code': psq(
      '8,8,0',
      '9,7,52',
      '10,8,6',
      '9,6,9',
      'a.exe',
      'b.exe',
      '0',
    ),
    'two games of PSQ': psq('8,8,0', '9,7,0', '10,8,0', '9,6,0', psq('1,1,0')),
    'SGF that calls itself Go': '\n( ;GM[1]SZ[15]LB[aa:1][bb:2]\n;B[hh];W[ig] ;B [jh];W[if])',
    'SGF with odd properties and a tail': '(;GM[5]5A[aa][bb];B[hh];W[ig];B[jh];W[if];B[];)---',
    'SGF with variations and a second game':
      '(;B[hh];W[ig](;B[jh](;W[if])(;W[aa]))(;B[bb]))(;SZ[19])',
    'SGF with brackets in a comment': '(;C[:) ;B[aa\\] \\\\];B[hh];W[ig];Black[jh];White[if])',
  };
  for (const [name, text] of Object.entries(forms)) {
    it(`takes ${name}`, () => expect(readRecord(text)).to.eql(expected));
  }

  it('takes the size from the record, else from the option', () => {
    const texts = ['(;SZ[9];B[ai])', 'Piskvorky 9x9, 0\n1,9,0', '[GameType "61,9"] a1', 'a1'];
    const games = texts.map((text) => readRecord(text, { size: 5 }));
    expect(games.map(({ size, moves }) => [size, ...moves])).to.eql([
      [9, 72],
      [9, 72],
      [9, 72],
      [5, 20],
    ]);
  });

  it('plays by the win length, variant and opener that it is given', () => {
    expect(readRecord('a1 a2 b1 b2 c1', { winLength: 3 }).winner).to.equal('X');
    expect(readRecord('a1 a2 b1 b2 c1', { variant: 'misere' }).winner).to.equal('O');
    expect(readRecord('a1 a2 b1 b2 c1', { size: 3, firstPlayer: 'O' }).winner).to.equal('O');
  });

  it('keeps each comment at its move, as text', () => {
    const comments = ['Start', undefined, '<b>a1</b> [x] Twice'];
    const coordinates = '{Start} h8 {} i9 { <b>a1</b> [x] } 1-0 {Twice}';
    const sgf = '(;C[Sta\\\nrt];B[hh];C[<b>a1</b> [x\\]]W[ig];C[Twice])';
    for (const text of [coordinates, sgf])
      expect([...readAnnotated(text).comments]).to.eql(comments);
  });

  it('keeps the signs after a move as its comment', () => {
    const { game, comments } = readAnnotated('h8! i9?! {Risky} j8');
    expect([game.moves.length, ...comments]).to.eql([3, undefined, '!', '?! Risky']);
  });

  const five = 'a1 a2 b1 b2 c1 c2 d1 d2 e1';
  const six = 'a1 a3 b1 b3 c1 c3 e1 e3 f1 f3 d1';
  const faults = [
    ['h8 i9 resign', /Move 3: "resign" is not a move/],
    ['h8 9 j8', /Move 2: "9" is not a move/],
    ['h8 (i9 j8) g7', /Move 2: "\(i9" is not a move/],
    ['h8 1-0 oops', /Move 2: "oops" is not a move/],
    ['h8 {never closed i9', /Move 2: .* comment that never ends/],
    ['h8 i9 H8', /Move 3: "H8" .* taken/],
    ['h8 q3', /Move 2: "q3" is off the 15×15 board/],
    ['h8 a0', /Move 2: "a0" is off/],
    ['a16', /Move 1: "a16" is off/],
    [`${five} e2`, /Move 10: "e2" comes after the end/],
    [`${six} d3`, /Move 12: .* exactly-five rule/],
    ['Piskvorky 20x20, 7:7, 0\n1,1,0', /board is 20×20/],
    [psq('8,8,0', 'x,9,0', '9,9,0'), /Move 2: "x,9,0" is not a move/],
    [psq('8,8,0', '9,x,0'), /Move 2: "9,x,0" is not a move/],
    [psq('8,8,0', '8,8,0'), /Move 2: "8,8,0" .* taken/],
    ['(;SZ[19];B[aa])', /board is 19×19/],
    ['(;SZ[15:10])', /15×10, which is not square/],
    ['(;SZ[big])', /"SZ\[big\]" is not a size/],
    ['(;AB[hh][ii];W[aa])', /"AB\[hh\]" sets up stones/],
    ['(;B[hh];W[];B[ii])', /Move 2: "B\[ii\]" is a second move in a row/],
    ['(;B[hh];W[h8])', /Move 2: "W\[h8\]" is not a move/],
    ['(;B[hh][ii])', /Move 2: "\[ii\]" is not a move/],
    ['(;B[hh];W[ii', /Move 2: "W" is not a whole SGF property/],
    ['(;B[hh];W[ii]', /cut short after move 2/],
    [' '.repeat(1_000_001), /too large: 1000001 characters/],
    [null, /text, not null/],
  ];
  for (const [text, message] of faults) {
    it(`refuses with the cause: ${message.source}`, async () => {
      const error = await errorOf(() => readRecord(text));
      expect(error.code).to.equal('invalid-record');
      expect(error.message).to.match(message);
    });
  }

  it('reads back any game that it has written', () => {
    const rules = fc.oneof(
      fc.record({ size: fc.integer({ min: 3, max: 15 }) }),
      fc.record({ variant: fc.constantFrom('vanishing', 'misere') }),
    );
    const readsBack = (options, picks) => {
      const game = longGame(options, picks);
      expect(readRecord(writeRecord(game), options)).to.eql(game);
    };
    expect(writeRecord(expected)).to.equal('h8 i9 j8 i10');
    fc.assert(fc.property(rules, fc.array(fc.nat()), readsBack), { seed: 1, numRuns: 60 });
  });

  it('writes bare moves with their size, and refuses what is neither', async () => {
    expect(writeRecord({ size: 3, moves: [0, 8] })).to.equal('a3 c1');
    for (const game of [null, { moves: [0] }, { size: 3, moves: [9] }])
      expect((await errorOf(() => writeRecord(game))).code).to.equal('invalid-game');
  });

  it('gives a game or a short refusal for any damaged record', () => {
    const damage = fc.tuple(
      fc.nat(),
      fc.nat(3),
      fc.string({ unit: fc.constantFrom(...'h8 \n,;()[]{}"\\.-0BWé'), maxLength: 3 }),
    );
    const answers = (record, damages) => {
      const text = damages.reduce((text, [place, cut, added]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + added + text.slice(at + cut);
      }, record);
      let game;
      try {
        game = readRecord(text);
      } catch ({ code, message }) {
        return code === 'invalid-record' && message.length < 200;
      }
      return game.board.filter(Boolean).length === game.moves.length;
    };
    const records = fc.constantFrom(...Object.values(forms));
    fc.assert(fc.property(records, fc.array(damage, { maxLength: 4 }), answers), {
      seed: 1,
      numRuns: 3000,
    });
  });
});
