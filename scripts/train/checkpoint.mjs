// A run on disk: its state, and its lessons, one to a line.
import { appendFileSync, createReadStream, existsSync, mkdirSync } from 'node:fs';
import { readFileSync, renameSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const stateFile = (folder) => join(folder, 'state.json');
const lessonsFile = (folder) => join(folder, 'lessons.jsonl');

export const readState = (folder) =>
  existsSync(stateFile(folder)) ? JSON.parse(readFileSync(stateFile(folder), 'utf8')) : undefined;

/** The newer half of the lessons, which is all that is learnt from. */
export async function readLessons(folder, { positions, bytes }) {
  if (!positions) return [];
  // A run that was killed while it saved may have left more than its state knows of.
  truncateSync(lessonsFile(folder), bytes);
  const lessons = [];
  let index = 0;
  for await (const line of createInterface(createReadStream(lessonsFile(folder)))) {
    if (++index > positions / 2) lessons.push(JSON.parse(line));
  }
  return lessons;
}

export function save(folder, state, newLessons) {
  mkdirSync(folder, { recursive: true });
  const lines = newLessons.map((lesson) => `${JSON.stringify(lesson)}\n`).join('');
  appendFileSync(lessonsFile(folder), lines, { flag: state.bytes ? 'a' : 'w' });
  state.bytes = statSync(lessonsFile(folder)).size;
  // Renaming is one step, so the state is never half written.
  writeFileSync(`${stateFile(folder)}.new`, JSON.stringify(state));
  renameSync(`${stateFile(folder)}.new`, stateFile(folder));
}
