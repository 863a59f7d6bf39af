import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { it } from 'node:test';
import { withTables } from '../../scripts/reference.mjs';
import { bundle, compileSvelte, compileVue } from '../hosts/tools.mjs';
import { snippetsIn } from './snippets.mjs';
import {
  installPacked,
  playToTheEnd,
  read,
  ROOT,
  run,
  SCRIPT,
  typeCheck,
  useBrowser,
} from './support.mjs';

const { show, serve } = useBrowser();
const { folder } = installPacked('@types/react@19');
// The snippets' other imports. The wrapper is copied, so that it sees this project's React types.
const fromHosts = (name) =>
  [join(ROOT, 'test/hosts'), folder].map((root) => join(root, 'node_modules', name));
for (const name of ['@angular', '@statelyai', 'preact', 'solid-js'])
  symlinkSync(...fromHosts(name));
cpSync(...fromHosts('@lit/react'), { recursive: true });
const { scripts } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((file) => `docs/${file}`)];
const GAME = '<tic-tac-toe reply-delay="0"></tic-tac-toe>';

function write(name, code) {
  writeFileSync(join(folder, name), code);
  return name;
}

async function playSmallGame(code) {
  serve('/snippet.js', await bundle(code, folder));
  const page = await show(
    '<small-game></small-game><script type="module" src="snippet.js"></script>',
  );
  const buttons = await page.$$('small-game >>> button');
  const statuses = [];
  // A move, a taken cell, Undo, a win, a move after the end, and Restart.
  for (const presses of [[4, 4], [9], [0, 3, 1, 4, 2, 5], [10]]) {
    for (const index of presses) await buttons[index].click();
    statuses.push(await page.$eval('small-game >>> p', ({ textContent }) => textContent));
  }
  assert.deepEqual(statuses, ['O to play', 'X to play', 'X wins', 'X to play']);
}

const CHECKS = {
  async html(code) {
    const page = await show(code.includes('tic-tac-toe.js') ? code : SCRIPT + code);
    assert.ok(await page.$('tic-tac-toe >>> [part=board]'));
  },
  async js(code) {
    if (code.includes('SmallGame')) return playSmallGame(code);
    if (code.includes('/core')) return run('node', [write('snippet.js', code)], folder);
    serve('/snippet.js', await bundle(code, folder));
    await playToTheEnd(
      await show(`${SCRIPT}${GAME}<script type="module" src="snippet.js"></script>`),
    );
  },
  async css(code) {
    const pictures = [];
    for (const style of ['', code]) {
      const page = await show(
        `<style>${style}</style>${SCRIPT}<tic-tac-toe position="XO./.../..."></tic-tac-toe>`,
        {
          prepare: (page) =>
            page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]),
        },
      );
      pictures.push(await page.screenshot({ encoding: 'base64' }));
    }
    assert.ok(pictures[0] !== pictures[1], 'The style changes nothing.');
  },
  async json(code) {
    const saved = JSON.parse(code);
    const reload = (element, saved) => (element.load(saved), element.save());
    assert.deepEqual(await read(await show(SCRIPT + GAME), reload, saved), saved);
  },
  ts(code) {
    const quotes = [...code.matchAll(/^\/\/ (src\/\S+)\n(.+)/gm)];
    if (!quotes.length) typeCheck(folder, [write('snippet.ts', code)]);
    for (const [, file, line] of quotes) {
      assert.ok(readFileSync(join(ROOT, file), 'utf8').includes(line), `${file} has no ${line}`);
    }
  },
  tsx: (code) => typeCheck(folder, [write('snippet.tsx', code)]),
  svelte: (code) => assert.deepEqual(compileSvelte(code, {}).warnings, []),
  vue: (code) => assert.match(compileVue(code), /onGameOver/),
  sh(code) {
    for (const [, name] of code.matchAll(/npm (?:run )?(?!install|pack)([\w:]+)/g))
      assert.ok(scripts[name], name);
  },
};

for (const page of pages.filter((name) => name.endsWith('.md'))) {
  const text = readFileSync(join(ROOT, page), 'utf8');

  it(`${page} has current tables and no dead link`, async () => {
    assert.equal(text, await withTables(text), 'Run `npm run docs`.');
    for (const [, target] of text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)) {
      assert.ok(existsSync(join(ROOT, dirname(page), target)), target);
    }
  });

  for (const [index, { language, code }] of snippetsIn(text).entries()) {
    // rooms-server-docs.e2e.mjs runs that page's server and its client together.
    if (language !== 'text' && page !== 'docs/online.md')
      it(`${page}: snippet ${index + 1} (${language}) works`, () => CHECKS[language](code));
  }
}
