// The site as a whole, and the manual in it.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { layOut } from '../../scripts/pages/layout.mjs';
import { renderPage } from '../../scripts/pages/markdown.mjs';
import { assertFitsAndPassesAxe, copyWith, onDisk, PHONE, textOf } from './demo-support.mjs';
import { snippetsIn } from './snippets.mjs';
import { cell, part, read, ROOT, SCRIPT, useBrowser } from './support.mjs';

const { open, serve } = useBrowser();
const textIn = (file) => readFileSync(join(ROOT, file), 'utf8');
const PAGES = readdirSync(join(ROOT, 'site'), { recursive: true }).filter((file) =>
  file.endsWith('.html'),
);
const MANUAL = readdirSync(join(ROOT, 'docs'))
  .filter((file) => file.endsWith('.md'))
  .map((file) => [`docs/${file}`, `docs/${file.replace(/md$/, 'html')}`])
  .concat([
    ['README.md', 'docs/index.html'],
    ['CHANGELOG.md', 'docs/changelog.html'],
  ]);

/** Opens a page of the manual that holds just this Markdown. */
function openManual(markdown) {
  const path = 'docs/test.html';
  serve(`/${path}`, layOut({ path, title: 'Test', ...renderPage(markdown, 'Test') }));
  return open(path);
}

const fenced = (code, language = 'html') => `\`\`\`${language}\n${code}\n\`\`\`\n`;

it('has no dead link or anchor, and no page that nothing links to', async () => {
  const page = await open('licence.html');
  const sources = PAGES.map((path) => [onDisk(path), textIn(`site/${path}`)]);
  const { links, anchors } = await page.evaluate((sources) => {
    const [links, anchors] = [[], []];
    for (const [address, source] of sources) {
      const parsed = new DOMParser().parseFromString(source, 'text/html');
      for (const { id } of parsed.querySelectorAll('[id]'))
        anchors.push(new URL(`#${id}`, address).href);
      for (const node of parsed.querySelectorAll('[href], [src]'))
        links.push([
          address,
          new URL(node.getAttribute('href') ?? node.getAttribute('src'), address).href,
        ]);
    }
    return { links, anchors };
  }, sources);

  const isAlive = (link) =>
    link.startsWith(onDisk('')) &&
    (link.includes('#') ? anchors.includes(link) : existsSync(new URL(link)));
  assert.deepEqual(
    links.filter(([, link]) => link.startsWith('file:') && !isAlive(link)),
    [],
  );
  const isLinked = (address) =>
    links.some(([from, link]) => from !== address && link.split('#')[0] === address);
  assert.deepEqual(
    PAGES.map(onDisk).filter((address) => !isLinked(address)),
    [],
  );
});

for (const [file, path] of MANUAL) {
  it(`${path} shows its snippets as written and its boards live, fits a phone and passes axe`, async () => {
    const page = await open(path, (page) => page.setViewport(PHONE));
    assert.deepEqual(
      await page.$$eval('main > .code code', (all) => all.map(({ textContent }) => textContent)),
      snippetsIn(textIn(file)).map(({ code }) => code),
    );
    for (const frame of page.mainFrame().childFrames()) assert.ok(await frame.$(part('board')));
    await assertFitsAndPassesAxe(page);
  });
}

it('leads by its menu from the front page to the manual and the licence, on a phone', async () => {
  const page = await open('index.html', (page) => page.setViewport(PHONE));
  const follow = (link) => Promise.all([page.waitForNavigation(), page.click(link)]);
  await page.click('header button');
  await follow('#menu a');
  assert.equal(await textOf(page, '[aria-current]'), 'Getting started');

  await page.click('header button');
  await follow('[aria-current] + ul a');
  assert.equal(await page.$('#menu:popover-open'), null);
  assert.ok(await (await page.$('h2:target')).isIntersectingViewport());

  await follow('footer a');
  assert.deepEqual((await textOf(page, '.legal')).split(/\s+/), textIn('LICENSE').split(/\s+/));
  await assertFitsAndPassesAxe(page);
});

it('keeps its sidebar clear of the footer on a laptop', async () => {
  const page = await open('licence.html', (page) => page.setViewport({ width: 1280, height: 800 }));
  const [menu, footer] = await page.$$eval('#menu, footer', (all) => {
    scrollTo(0, document.body.scrollHeight);
    return all.map((node) => node.getBoundingClientRect().toJSON());
  });
  assert.ok(menu.right <= footer.left);
});

it('offers the tarball and the single files, and its install lines name that tarball', async () => {
  const { name, version } = JSON.parse(textIn('package.json'));
  const tarball = `${name}-${version}.tgz`;
  const offers = (page, within) =>
    page.$$eval(`${within} a[download]`, (links) => links.map((link) => link.getAttribute('href')));

  const front = await open('index.html');
  const languages = readdirSync(join(ROOT, 'dist/locales')).filter((file) => file.endsWith('.js'));
  assert.deepEqual(await offers(front, '#download'), [
    'tic-tac-toe.js',
    'tic-tac-toe-room.js',
    'core.js',
    ...languages.map((file) => `locales/${file}`),
    'LICENSE.txt',
    'THIRD-PARTY-LICENSES.txt',
    tarball,
  ]);
  assert.equal(await textOf(front, '#download .code code'), `npm install ./${tarball}`);

  const frameworks = await open('docs/frameworks.html');
  assert.deepEqual(await offers(frameworks, 'main'), [`../${tarball}`]);
  assert.equal(await textOf(frameworks, '.code code'), `npm install ./${tarball}\n`);
});

it('shows a source file that the manual links to', async () => {
  const page = await open('source/src/machine/machine.ts.html');
  assert.equal(await textOf(page, '.code code'), textIn('src/machine/machine.ts'));
});

it('highlights a snippet, and copies it as written', async () => {
  const code = `const text = '<b> &amp; $&';`;
  const page = await openManual(fenced(code, 'js'));
  assert.equal(await textOf(page, '.hljs-keyword'), 'const');
  assert.equal(await copyWith(page, '.code button'), `${code}\n`);
});

it('keeps live snippets apart from each other and from the page', async () => {
  const board = '<tic-tac-toe mode="two-player" storage-key="same"></tic-tac-toe>';
  const meddling = `<style>h1, tic-tac-toe { color: red }</style>${SCRIPT}${board}
    <script>document.querySelector('tic-tac-toe').xName = 'Al'</script>`;
  const page = await openManual(`# Test\n${fenced(board)}${fenced(meddling)}`);
  const frames = async () =>
    Promise.all((await page.$$('iframe')).map((frame) => frame.contentFrame()));
  await (await frames())[0].click(cell(4));
  await page.reload();

  const seen = (game) => [game.game.moves, game.xName, getComputedStyle(game).color];
  assert.deepEqual(await Promise.all((await frames()).map((frame) => read(frame, seen))), [
    [[4], '', 'rgb(0, 0, 0)'],
    [[], 'Al', 'rgb(255, 0, 0)'],
  ]);
  assert.notEqual(await page.$eval('h1', (h1) => getComputedStyle(h1).color), 'rgb(255, 0, 0)');
  assert.equal(await page.evaluate(`localStorage.getItem('same')`), null);
});

it('gives a live snippet the height that it needs', async () => {
  const page = await openManual(fenced('<tic-tac-toe size="15" controls="all"></tic-tac-toe>'));
  await page.mainFrame().childFrames()[0].click(part('settings'));
  await page.waitForFunction(() => {
    const { parentElement, contentDocument } = document.querySelector('iframe');
    return parentElement.clientHeight === contentDocument.documentElement.offsetHeight;
  });
});

it('does not run a snippet that shows no board, or cannot work in a frame', () => {
  for (const code of [
    '<iframe src="game.html"></iframe>',
    '<tic-tac-toe style="height: 100dvh"></tic-tac-toe>',
    '<tic-tac-toe></tic-tac-toe><script src="page.js"></script>',
    '<script src="/tic-tac-toe.js"></script><tic-tac-toe></tic-tac-toe>',
    '<tic-tac-toe></tic-tac-toe><script type="module">import "tic-tac-toe-element"</script>',
  ]) {
    assert.doesNotMatch(renderPage(fenced(code), 'Test').body, /<iframe/);
  }
});
