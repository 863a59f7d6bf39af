import assert from 'node:assert/strict';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { htmlPage, part, ROOT, scratchFolder, SCRIPT, untilShown, useBrowser } from './support.mjs';

const { open } = useBrowser();

it('a record opens from a file, and is printed with every comment and no buttons', async () => {
  const folder = scratchFolder();
  const tag = '<tic-tac-toe record="{An opening.} h8 i9 {The usual answer.} j8"></tic-tac-toe>';
  copyFileSync(join(ROOT, 'dist/tic-tac-toe.js'), join(folder, 'tic-tac-toe.js'));
  writeFileSync(join(folder, 'game.html'), htmlPage(SCRIPT + tag));
  const page = await open(pathToFileURL(join(folder, 'game.html')).href);
  await untilShown(page, part('number'));
  await page.emulateMediaType('print');
  const [content, visibility] = await page.$eval(part('comment'), (comment) => {
    const { content, visibility } = getComputedStyle(comment, '::after');
    return [content, visibility];
  });
  assert.match(content, /An opening\..*2\. The usual answer/s);
  assert.equal(visibility, 'visible');
  assert.equal(await page.$eval(part('next'), (button) => button.checkVisibility()), false);
});
