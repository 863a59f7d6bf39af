import assert from 'node:assert/strict';
import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import MarkdownIt from 'markdown-it';
import { gzipSize, SIZE_LIMITS } from '../../scripts/size.mjs';
import { bundle } from '../hosts/tools.mjs';
import {
  install,
  installPacked,
  playToTheEnd,
  ROOT,
  run,
  scratchFolder,
  typeCheck,
  useBrowser,
} from './support.mjs';

const { open, show, serve } = useBrowser();
const { folder, tarball } = installPacked('@types/react@19');
const PACKAGE = join(folder, 'node_modules/tic-tac-toe-element');
const installed = (path) => readFileSync(join(PACKAGE, path), 'utf8');
const hostTool = (name) => join(ROOT, 'test/hosts/node_modules/.bin', name);

// It must also exit by itself, after a finished search and an aborted one.
const IN_NODE = `
  import { createActor, waitFor } from 'xstate';
  const entries = ['', '/element', '/core', '/jsx', '/locales/es', '/vue', '/svelte'];
  const modules = await Promise.all(entries.map((entry) => import('tic-tac-toe-element' + entry)));
  const { chooseMove, createGame, gameMachine, play } = modules[2];
  const game = play(createGame({ size: 15 }), 112);
  await chooseMove(game, { difficulty: 'hard' });
  await chooseMove(game, { difficulty: 'hard', signal: AbortSignal.timeout(10) }).catch(() => {});
  const input = { rules: { position: 'XX./OO./...', computerMark: 'X' } };
  const { value } = await waitFor(createActor(gameMachine, { input }).start(), (now) => now.matches('won'));
  console.log(JSON.stringify([value, ...modules.map(Object.keys)]));`;

const CORE_FUNCTIONS = [
  'analyse',
  'checkGameWinner',
  'chooseMove',
  'createGame',
  'play',
  'readRecord',
  'reviewGame',
  'writeRecord',
];

const EXPORTS = [
  ['TicTacToeElement'],
  ['TicTacToeElement'],
  [...CORE_FUNCTIONS, 'gameMachine'].sort(),
  [],
  ['default'],
  [],
  [],
];

function fromGit() {
  const project = scratchFolder();
  install(project, `git+${pathToFileURL(ROOT)}`);
  return project;
}

for (const [source, project] of Object.entries({
  'npm pack': () => folder,
  'a git URL': fromGit,
})) {
  it(`installed from ${source}, plays in Node and in a page`, async () => {
    const cwd = project();
    const output = run('node', ['--input-type=module', '-e', IN_NODE], cwd);
    assert.deepEqual(JSON.parse(output), ['won', ...EXPORTS]);
    serve(
      '/app.js',
      await bundle(`import 'tic-tac-toe-element'; import 'tic-tac-toe-element/locales/es';`, cwd),
    );
    const page = await show(
      '<script type="module" src="app.js"></script><tic-tac-toe lang="es" mode="two-player"></tic-tac-toe>',
    );
    assert.equal(await playToTheEnd(page), 'X wins');
    assert.ok(await page.$('::-p-aria(Otra vez)'));
  });
}

it('plays on a page that is not UTF-8, bundled by esbuild', async () => {
  serve('/app.js', await bundle(`import 'tic-tac-toe-element';`, folder));
  serve(
    '/legacy.html',
    '<!doctype html><script src="app.js"></script><tic-tac-toe mode="two-player">',
    {
      'content-type': 'text/html; charset=windows-1252',
    },
  );
  assert.equal(await playToTheEnd(await open('/legacy.html')), 'X wins');
});

it('passes publint and arethetypeswrong', () => {
  assert.match(run(hostTool('publint'), ['run', tarball, '--strict']), /All good/);
  // It finds every entry but those behind a pattern.
  run(hostTool('attw'), [
    tarball,
    '--profile',
    'esm-only',
    '--include-entrypoints',
    './locales/es',
  ]);
});

it('has types that a strict consumer can use', () => {
  copyFileSync(join(ROOT, 'test/hosts/consumer.tsx'), join(folder, 'consumer.tsx'));
  typeCheck(folder, ['consumer.tsx']);
});

it('lets a bundler leave out what is not imported', async () => {
  const bundled = (names) =>
    bundle(`export ${names} from 'tic-tac-toe-element/core'`, folder, { minify: true });
  assert.doesNotMatch(await bundled('*'), /lit-html|litElement|HTMLElement/);
  assert.ok(gzipSize(await bundled('{ checkGameWinner }')) < SIZE_LIMITS.checkGameWinner);
});

it('ships dist/core.js, which has the functions of core, no machine and no import', async () => {
  const code = installed('dist/core.js');
  // From a data URL, a module can import nothing of the package.
  const core = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  assert.deepEqual(Object.keys(core), CORE_FUNCTIONS);
  assert.doesNotMatch(code, /xstate|HTMLElement/);

  serve('/core.js', code);
  const move = await (
    await show('')
  ).evaluate(async () => {
    const { chooseMove, createGame } = await import('/core.js');
    return chooseMove(createGame({ position: 'XX./OO./...' }), { difficulty: 'hard' });
  });
  assert.equal(move, 2);
});

it('ships a manifest, source maps and the bundled licences', () => {
  const [element] = JSON.parse(installed('custom-elements.json')).modules[0].declarations;
  assert.deepEqual(
    [element.tagName, element.attributes.length, element.events.length],
    ['tic-tac-toe', 25, 9],
  );
  const attributes = element.attributes.map(({ name }) => name);
  for (const name of ['variant', 'seat', 'x-symbol', 'o-symbol', 'labels', 'strength']) {
    assert.ok(attributes.includes(name), name);
  }
  for (const map of ['dist/tic-tac-toe.js.map', 'dist/lib/rules/game.js.map']) {
    assert.match(JSON.parse(installed(map)).sourcesContent.join(), /export interface Game /);
  }
  assert.match(
    installed('dist/THIRD-PARTY-LICENSES.txt'),
    /lit-html[^]*Google[^]*xstate[^]*MIT|xstate[^]*MIT[^]*lit-html[^]*Google/,
  );
});

it('starts each single file with the compile hint, and then the licence notice', () => {
  for (const file of ['dist/tic-tac-toe.js', 'dist/tic-tac-toe-room.js']) {
    const [hint, notice] = installed(file).split('\n');
    assert.equal(hint, '//# allFunctionsCalledOnLoad');
    assert.match(notice, /THIRD-PARTY-LICENSES\.txt/);
  }
});

it('holds whatever its README and its docs link to', () => {
  const docs = readdirSync(join(PACKAGE, 'docs')).filter((name) => name.endsWith('.md'));
  const targets = ['README.md', ...docs.map((name) => `docs/${name}`)].flatMap((page) => {
    const html = new MarkdownIt({ html: true }).render(installed(page));
    const links = html.matchAll(/<(?:a|img) [^>]*?(?:href|src)="(?!\w+:)([^"#]+)/g);
    return [...links].map(([, link]) => join(dirname(page), link));
  });
  assert.ok(targets.includes('docs/game.png') && targets.includes('docs/frameworks.md'));
  assert.deepEqual(
    targets.filter((target) => !existsSync(join(PACKAGE, target))),
    [],
  );
});

it('tells editors of both tags, and of the values of their attributes', () => {
  const json = (path) => JSON.parse(installed(path));
  const declared = json('custom-elements.json').modules.flatMap((module) => module.declarations);
  const { tags } = json('html-custom-data.json');
  const { elements } = json(json('package.json')['web-types']).contributions.html;
  const names = (items) => items.map(({ name }) => name);
  const wordsIn = (type) => [...type.matchAll(/'(.+?)'/g)].map(([, word]) => word);

  for (const [list, valuesOf] of [
    [declared, ({ type }) => wordsIn(type.text)],
    [tags, ({ values }) => names(values)],
    [elements, ({ value }) => wordsIn(value.type)],
  ]) {
    assert.deepEqual(
      list.map(({ tagName, name }) => tagName ?? name),
      ['tic-tac-toe', 'tic-tac-toe-room'],
    );
    const [board, room] = list;
    assert.deepEqual(names(board.attributes), names(declared[0].attributes));
    assert.deepEqual(names(room.attributes).sort(), ['href', 'name', 'room', 'server']);
    const offered = board.attributes.map((item) => [item.name, valuesOf(item).sort().join(' ')]);
    assert.deepEqual(Object.fromEntries(offered.filter(([, values]) => values)), {
      variant: 'classic misere vanishing',
      mode: 'one-player two-player',
      difficulty: 'easy hard medium',
      'human-mark': 'O X',
      'first-player': 'O X alternate',
      goal: 'hold win',
      seat: 'O X',
      controls: 'all hint none restart review score settings status undo',
    });
  }
  assert.equal(declared[1].attributes.find(({ name }) => name === 'server').default, "'/rooms'");
});
