// Smart Game Format: `(;SZ[15];B[hh]C[A comment.];W[ig])`. Its GM property is not read, since
// five-in-a-row programs write any number there.
import { Notes, refuse } from './notes.js';

export const SGF_START = /^\(\s*;/;

/** A property's value, with its name unless it continues a list; or any other word. */
const WORDS = /(?:(\w+)\s*)?\[([^\\\]]*(?:\\.[^\\\]]*)*)\]|\w+|\S/gs;

export function readSgf(text: string): Notes {
  const notes = new Notes();
  let lastColour = '';
  // A node may give its comment before its move.
  let comment = '';
  let property = '';
  for (const [word, name, value] of text.matchAll(WORDS)) {
    if (value === undefined) {
      if (!'(;)'.includes(word)) notes.refuse(word, 'is not a whole SGF property');
      notes.comment(comment);
      comment = property = '';
      // The main line takes the first branch at every fork, so it is the first to close.
      if (word === ')') return notes;
    }
    // Old files spell a name out, as in AddBlack.
    if (name) property = name.replace(/[a-z]/g, '') || name.toUpperCase();
    if (property === 'C') comment = value.replace(/\\(?:\r?\n|(.))/g, '$1');
    if (property === 'SZ') readSize(notes, word, value);
    if (/^A[BWE]$/.test(property))
      notes.refuse(word, 'sets up stones, which have no order of play');
    if (/^[BW]$/.test(property) && !isPass(value)) {
      if (!name || !/^[a-z]{2}$/i.test(value)) notes.refuse(word);
      if (property === lastColour) notes.refuse(word, 'is a second move in a row by one side');
      lastColour = property;
      const [column, row] = [...value].map((letter) => parseInt(letter, 36) - 10);
      notes.moves.push({ text: word, column, row });
    }
  }
  return refuse(`The SGF is cut short after move ${notes.moves.length}: it has no ")".`);
}

const isPass = (value: string): boolean => value === '' || value === 'tt';

function readSize(notes: Notes, word: string, value: string): void {
  const [width, height] = value.split(':').map(Number);
  if (!width) notes.refuse(word, 'is not a size');
  notes.setSize(width, height);
}
