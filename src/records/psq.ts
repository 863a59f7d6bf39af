// Gomocup's format: a heading with the size, a line `column,row,time` for each move, and then the
// players' names, `-1` and a result.
import { Notes } from './notes.js';

export const PSQ_HEADING = /^pi\S+ (\d+)x(\d+)/i;

export function readPsq(text: string): Notes {
  const notes = new Notes();
  const [heading, ...lines] = text.split(/[\r\n]+/).map((line) => line.trim());
  const [, width, height] = PSQ_HEADING.exec(heading)!;
  notes.setSize(+width, +height);
  let name: string | undefined;
  for (const line of lines.filter(Boolean)) {
    if (line === '-1' || PSQ_HEADING.test(line)) break;
    const move = /^(\d+) *, *(\d+)(?: *, *-?\d+)?$/.exec(line);
    // Names come last, so what was taken for one was a damaged move.
    if (move && name) notes.refuse(name);
    if (move) notes.moves.push({ text: line, column: +move[1] - 1, row: +move[2] - 1 });
    else if (/^\d+,(?![a-z][^,]+$)/i.test(line)) notes.refuse(line);
    else name ??= line;
  }
  return notes;
}
