// Each framework's own checker, in a strict project made from the tarball that the site offers.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { snippetsUnder } from './snippets.mjs';
import { install, ROOT, scratchFolder } from './support.mjs';

const HOSTS = join(ROOT, 'test/hosts');
const recipe = (heading) => snippetsUnder('frameworks.md', heading)[0];

const project = scratchFolder();
const [, tarball] = recipe('Pages and frameworks').match(/^npm install (\S+)/);
copyFileSync(join(ROOT, 'site', tarball), join(project, tarball));
install(project, tarball);
for (const name of ['vue', 'svelte', 'preact', 'solid-js']) {
  symlinkSync(join(HOSTS, 'node_modules', name), join(project, 'node_modules', name));
}

/** What a checker prints about these files. It checks the libraries too, with no types of Node. */
function check(name, [checker, ...args], files, { compilerOptions, ...config } = {}) {
  const cwd = join(project, name);
  const strict = { strict: true, noEmit: true, skipLibCheck: false, types: [] };
  const modern = {
    target: 'esnext',
    module: 'esnext',
    moduleResolution: 'bundler',
    jsx: 'preserve',
  };
  const tsconfig = { ...config, compilerOptions: { ...strict, ...modern, ...compilerOptions } };
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify(tsconfig));
  for (const [file, text] of Object.entries(files)) writeFileSync(join(cwd, file), text);
  const command = join(HOSTS, 'node_modules/.bin', checker);
  const { stdout, stderr } = spawnSync(command, args, { cwd, encoding: 'utf8', timeout: 600_000 });
  return stdout + stderr;
}

/** Tags with one mistake each, one to a line, in the framework's way to bind and to listen. */
const mistakes = (bind, listen) => [
  '<tic-tac-toe difficulty="bogus"></tic-tac-toe>',
  '<tic-tac-toe goal="draw"></tic-tac-toe>',
  '<tic-tac-toe colour="red"></tic-tac-toe>',
  `<tic-tac-toe ${bind('win-length', 'true')}></tic-tac-toe>`,
  `<tic-tac-toe ${listen('game-over', '(event) => event.detail.cell')}></tic-tac-toe>`,
  `<tic-tac-toe ${listen('game-ended', '() => 0')}></tic-tac-toe>`,
  '<tic-tac-toe-room size="15"></tic-tac-toe-room>',
  `<tic-tac-toe-room ${bind('server', '1')}></tic-tac-toe-room>`,
  `<tic-tac-toe-room ${listen('room-change', '(event) => event.detail.cell')}></tic-tac-toe-room>`,
];

const inBraces = (prefix) =>
  mistakes(
    (name, value) => `${name}={${value}}`,
    (type, listener) => `${prefix}${type}={${listener}}`,
  );

/** Each wrong line is reported, and nothing else. They start on the file's second line. */
function assertCaught(output, fault, file, wrong) {
  const places = [...output.matchAll(fault)].map(([, name, line]) => `${name}:${line}`);
  const expected = wrong.map((_, index) => `${file}:${index + 2}`);
  assert.deepEqual([...new Set(places)].sort(), expected.sort(), output);
}

const TSC_FAULT = /^(\S+)\((\d+),\d+\): error/gm;
const right = (name) => readFileSync(join(HOSTS, name), 'utf8');

it('vue-tsc accepts the recipe and a right template, and finds every mistake', () => {
  const wrong = mistakes(
    (name, value) => `:${name}="${value}"`,
    (type, listener) => `@${type}="${listener}"`,
  ).concat('<tic-tac-toe @gameMove="() => 0"></tic-tac-toe>');
  const files = {
    'Game.vue': recipe('Vue 3'),
    'Right.vue': right('Right.vue'),
    'Wrong.vue': `<script setup lang="ts"></script><template>\n${wrong.join('\n')}</template>`,
  };
  const config = { vueCompilerOptions: { strictTemplates: true } };
  assertCaught(check('vue', ['vue-tsc'], files, config), TSC_FAULT, 'Wrong.vue', wrong);
});

it('svelte-check accepts the recipe and a right template, and finds every mistake', () => {
  const wrong = inBraces('on');
  const files = {
    'Game.svelte': recipe('Svelte 5'),
    'Right.svelte': right('Right.svelte'),
    'Wrong.svelte': `<script lang="ts"></script>\n${wrong.join('\n')}`,
  };
  const checker = ['svelte-check', '--tsconfig', 'tsconfig.json', '--output', 'machine'];
  const fault = /(?:ERROR|WARNING) "(.+?)" (\d+):/g;
  assertCaught(check('svelte', checker, files), fault, 'Wrong.svelte', wrong);
});

for (const [heading, jsxImportSource, prefix] of [
  ['Preact', 'preact', 'on'],
  ['Solid 1', 'solid-js', 'on:'],
]) {
  it(`the recipe for ${heading} accepts a right tag, and finds the board’s mistakes`, () => {
    // The recipe declares the board alone, and JSX lets any unknown name with a hyphen through.
    const wrong = inBraces(prefix).filter((tag) => !/room|game-ended/.test(tag));
    const files = {
      'tags.ts': recipe(heading),
      'right.tsx': `export default <tic-tac-toe class="a" size="15" win-length={5} adaptive ref={(game) => void game?.score}
        ${prefix}game-over={(event) => event.detail.result} />`,
      'wrong.tsx': `export default <>\n${wrong.join('\n')}</>`,
    };
    const output = check(jsxImportSource, ['tsc'], files, { compilerOptions: { jsxImportSource } });
    assertCaught(output, TSC_FAULT, 'wrong.tsx', wrong);
  });
}
