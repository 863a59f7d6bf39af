// Moves such as `h8 i9 {A comment.} j8`, with a1 at the bottom left and the letter i in use.
import { rowAndColumn } from '../rules/board.js';
import { Notes } from './notes.js';

/** A cell's column letter and row number. */
export function coordinatesOf(cell: number, size: number): [column: string, row: number] {
  const [row, column] = rowAndColumn(cell, size);
  return [(column + 10).toString(36), size - row];
}

export const writeCell = (cell: number, size: number): string => coordinatesOf(cell, size).join('');

// Other scripts' signs are escaped: a bundler leaves a pattern as it is, in any page's encoding.
const WORDS = new RegExp(
  [
    /(?<move>[a-z]\d+)/,
    /\{(?<comment>[^}]*)\}/,
    /(?<=\d)(?<signs>[!?]{1,2})/,
    /(?<tag>\[[a-z]{2}[^\]"]*(?:".*?"\s*)?\])/,
    /(?<result>(?:1\/2|[01\xbd])[-:\u2013](?:1\/2|[01\xbd])(?!\d)|\*)/,
    /(?<number>\d+)(?<dots>[.):]*)/,
    // PlayOK notes who took which colour.
    /(?:white|black)\b/,
    /[-\s,;:._/|+>"'[\]\u200b\u2013\u2014\u2018-\u201d\u2026\u2192\u3001\uff0c]/,
    /(?<unknown>[^\s,;]+)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gi',
);

const SIZE_TAG = /^\[(?:GameType "\d+,|(?:Board)?Size ")(\d+)"/i;

export function readCoordinates(text: string): Notes {
  const notes = new Notes();
  let hasResult = false;
  for (const { 0: word, groups } of text.matchAll(WORDS)) {
    const { move, signs, comment = signs, tag, result, number, dots, unknown } = groups!;
    const count = notes.moves.length;
    const startsNextGame = tag || (hasResult && (move || number)) || (count > 1 && word === '1.');
    if (count && startsNextGame) break;
    if (unknown)
      notes.refuse(word, word[0] === '{' ? 'opens a comment that never ends' : undefined);
    // A bare number that is out of step is more likely a move that has lost its letter.
    if (number && !dots && +number !== count + 1 && +number !== count / 2 + 1) notes.refuse(word);
    if (result && count) hasResult = true;
    if (comment) notes.comment(comment);
    const size = tag && SIZE_TAG.exec(tag);
    if (size) notes.setSize(+size[1]);
    if (move) {
      const [column, row] = [parseInt(move[0], 36) - 10, +move.slice(1) - 1];
      notes.moves.push({ text: move, column, row, isFromBottom: true });
    }
  }
  return notes;
}
