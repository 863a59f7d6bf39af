// Runs the snippet under “Reserving space” in docs/frameworks.md.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { snippetsUnder } from './snippets.mjs';
import { part, playToTheEnd, read, SCRIPT, useBrowser } from './support.mjs';

const { show } = useBrowser();
const [snippet] = snippetsUnder('frameworks.md', 'Reserving space');
const NEXT = '<p>What comes next.</p>';

const SCREENS = {
  'a desktop': { width: 1280, height: 800 },
  'a phone': { width: 320, height: 568 },
  'a phone held sideways': { width: 568, height: 320 },
};

const heightOf = (page, selector) =>
  page.$eval(selector, (node) => node.getClientRects()[0]?.height ?? 0);
const topOfNext = (page) => page.$eval('p', ({ offsetTop }) => offsetTop);

/** Holds the script back, so that the page can be measured without it. */
async function showAndLoad(markup, viewport) {
  const page = await show(markup.replace(/<script.*/, '') + NEXT, {
    prepare: (page) => page.setViewport(viewport),
  });
  const look = async () => ({
    top: await topOfNext(page),
    text: await read(page, ({ innerText }) => innerText),
  });
  const before = await look();
  await page.addScriptTag({ url: 'tic-tac-toe.js' });
  await page.waitForSelector(part('board'));
  return { page, before, after: await look() };
}

for (const [screen, viewport] of Object.entries(SCREENS)) {
  it(`on ${screen}, the game replaces the fallback and nothing jumps`, async () => {
    const { page, before, after } = await showAndLoad(snippet, viewport);
    assert.equal(before.text, 'The game needs JavaScript.');
    assert.deepEqual(after, { top: before.top, text: '' });
    await playToTheEnd(page);
    assert.equal(await topOfNext(page), before.top);
  });
}

it('reserves less than a line too much', async () => {
  const { page } = await showAndLoad(snippet, SCREENS['a desktop']);
  const spare =
    (await heightOf(page, 'tic-tac-toe')) - (await heightOf(page, 'tic-tac-toe >>> .game'));
  assert.ok(spare < 16, `${spare} px`);
});

it('with `height`, nothing jumps on another board with other controls', async () => {
  const markup = snippet
    .replace('min-height', 'height')
    .replace('<tic-tac-toe>', '<tic-tac-toe size="15" controls="all">');
  const { page, before, after } = await showAndLoad(markup, SCREENS['a desktop']);
  assert.equal(after.top, before.top);
  assert.ok(await read(page, (game) => game.scrollHeight <= game.clientHeight));
});

it('a tag that closes itself hides what follows', async () => {
  const page = await show(`${SCRIPT}<tic-tac-toe />${NEXT}`);
  assert.equal(await heightOf(page, 'tic-tac-toe > p'), 0);
});
