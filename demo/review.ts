// The page loads tic-tac-toe.js. It reads a record itself first, to tell the player what is wrong.
import type {} from '../src/entries/index.js';
import { readRecord } from '../src/records/record.js';
import { MAX_SIZE, MIN_SIZE, range } from '../src/rules/board.js';

const SAMPLE =
  'i11 g8 h10 f9 k11 g9 g11 i9 h11 j11 h9 h12 k10 h7 e10 i8 e11 f11 i10 g10 l10 j10 g6 i6 j5 i7 i5 h8 e8 j6 k5 f10';

/** The reader takes a million characters, and none is longer than three bytes. */
const MAX_BYTES = 3_000_000;

const find = <Found extends Element>(selector: string): Found => document.querySelector(selector)!;

const board = document.querySelector('tic-tac-toe')!;
const record = find<HTMLTextAreaElement>('#record');
const size = find<HTMLSelectElement>('#size');
const picker = find<HTMLInputElement>('#file');

for (const side of range(MIN_SIZE, MAX_SIZE).reverse())
  size.add(new Option(`${side} × ${side}`, `${side}`));

/** With a problem, the last game goes too, or it would pass for this one. */
function explain(problem = ''): void {
  find('#problem').textContent = problem;
  record.ariaInvalid = `${Boolean(problem)}`;
  board.hidden = Boolean(problem);
  if (problem) board.record = '';
}

async function review(): Promise<void> {
  try {
    const { moves } = readRecord(record.value, { size: +size.value });
    if (!moves.length) return explain('There are no moves here. They look like this: h8 i9 j8.');
  } catch (error) {
    return explain((error as Error).message);
  }
  explain();
  Object.assign(board, { record: record.value, size: +size.value });
  void board.review();
  await board.updateComplete;
  // To the top, because the graph and the step buttons are still to come below the board.
  board.scrollIntoView();
  // The arrow keys then step. Whoever is in a field may not be done with it.
  if (document.activeElement?.matches('button')) board.focus({ preventScroll: true });
}

function reviewText(text: string): void {
  record.value = text;
  void review();
}

function reviewFile(file: File): void {
  if (file.size > MAX_BYTES) return explain(`${file.name} is too large to be a game.`);
  file.text().then(reviewText, () => explain(`${file.name} could not be read.`));
}

find('form').addEventListener('submit', (event) => {
  event.preventDefault();
  void review();
});
record.addEventListener('input', (event) => {
  if ((event as InputEvent).inputType === 'insertFromPaste') void review();
});
size.addEventListener('change', () => record.value && review());
find('#sample').addEventListener('click', () => {
  size.value = `${MAX_SIZE}`;
  reviewText(SAMPLE);
});
picker.addEventListener('change', () => picker.files![0] && reviewFile(picker.files![0]));
// Left alone, the browser would leave the page to open a dropped file.
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  event.preventDefault();
  const { files } = event.dataTransfer!;
  if (files[0]) reviewFile(files[0]);
  else reviewText(event.dataTransfer!.getData('text'));
});
