// The site's page that reviews a player's own game, opened from a disk on a phone.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { assertFitsAndPassesAxe, onDisk, PHONE, textOf } from './demo-support.mjs';
import { part, read, scratchFolder, untilShown, useBrowser } from './support.mjs';

const { open } = useBrowser();
const folder = scratchFolder();

const openReview = () => open(onDisk('review.html'), (page) => page.setViewport(PHONE));
const shows = (page, moves) =>
  page.waitForFunction(
    (moves) => `${document.querySelector('tic-tac-toe:not([hidden])')?.game.moves}` === moves,
    { polling: 10 },
    `${moves}`,
  );

/** Types the text, cuts it, and pastes it by the keyboard. */
async function paste(page, text) {
  await page.$eval('#record', (field) => (field.value = ''));
  await page.type('#record', text);
  await page.keyboard.press('a', { commands: ['selectAll', 'cut'] });
  await page.keyboard.press('v', { commands: ['paste'] });
}

it('reviews a pasted game, and names what is wrong with the next', async () => {
  const page = await openReview();
  await paste(page, '1. h8 a1 2. i8 a2 3. j8 a4 4. k8 g8 5. l8');
  await shows(page, [112, 210, 113, 195, 114, 165, 115, 111, 116]);
  await page.waitForFunction(
    () => document.querySelector('tic-tac-toe').shadowRoot.querySelector('[part~=mistake]'),
    { polling: 10 },
  );
  assert.match(await textOf(page, part('status')), /O in a\d (loses|looks doubtful)/);
  await assertFitsAndPassesAxe(page);

  await paste(page, 'h8 <b>i9</b>');
  assert.equal(await textOf(page, '#problem'), 'Move 2: "<b>i9</b>" is not a move.');
  assert.equal(await read(page, (board) => board.checkVisibility()), false);
});

for (const viewport of [PHONE, { width: 1366, height: 650 }]) {
  it(`brings the whole review into a window ${viewport.width} wide, ready for the arrow keys`, async () => {
    const page = await open(onDisk('review.html'), (page) => page.setViewport(viewport));
    await page.click('#sample');
    await untilShown(page, part('doubtful'));
    const { top, bottom } = await read(page, (board) => board.getBoundingClientRect().toJSON());
    assert.ok(top >= 0 && bottom <= viewport.height, `from ${top} to ${bottom}`);
    await page.keyboard.press('ArrowLeft');
    assert.equal(await page.$(part('doubtful')), null);
  });
}

it('opens a file that is picked or dropped', async () => {
  const page = await openReview();
  const [sgf, psq] = [join(folder, 'a.sgf'), join(folder, 'b.psq')];
  writeFileSync(sgf, '(;SZ[9];B[aa];W[ba])');
  writeFileSync(psq, '\uFEFFPiskvorky 15x15, 11:11, 0\r\n8,8,0\r\n');
  await (await page.$('#file')).uploadFile(sgf);
  await shows(page, [0, 1]);

  const session = await page.createCDPSession();
  const data = { items: [], files: [psq], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 100, y: 100, data });
  await shows(page, [112]);
});
