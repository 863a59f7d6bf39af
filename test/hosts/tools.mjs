// Hands this folder's packages to the end-to-end tests.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { build } from 'esbuild';
import { compile } from 'svelte/compiler';
import { compileScript, parse } from 'vue/compiler-sfc';

export { compile as compileSvelte };

/** A single-file component as JavaScript. Throws on a fault in it. */
export function compileVue(source) {
  const compilerOptions = { isCustomElement: (tag) => tag === 'tic-tac-toe' };
  const { descriptor, errors } = parse(source, { templateParseOptions: compilerOptions });
  if (errors.length) throw errors[0];
  return compileScript(descriptor, {
    id: 'snippet',
    inlineTemplate: true,
    templateOptions: { compilerOptions },
  }).content;
}

const svelte = {
  name: 'svelte',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.svelte$/ }, ({ path }) => ({
      contents: compile(readFileSync(path, 'utf8'), {}).js.code,
    })),
};

/** Bundles a script as a user's bundler would, with its imports resolved from `resolveDir`. */
export async function bundle(contents, resolveDir, options) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir },
    bundle: true,
    format: 'esm',
    jsx: 'automatic',
    write: false,
    plugins: [svelte],
    ...options,
  });
  return outputFiles[0].text;
}

const ROOT = join(import.meta.dirname, '../..');

/** The package by its name, sharing one Lit with this folder's packages, as it would in an app. */
const asInstalled = {
  name: 'as-installed',
  setup({ onResolve, resolve }) {
    const from =
      (folder) =>
      ({ path, kind, resolveDir }) =>
        resolveDir === folder ? undefined : resolve(path, { kind, resolveDir: folder });
    onResolve({ filter: /^tic-tac-toe-element($|\/)/ }, from(ROOT));
    onResolve({ filter: /^lit($|\/)/ }, from(import.meta.dirname));
  },
};

/** Hands a bundler files that exist only as text: `{ './Game.vue': source }`. */
const inMemory = (files) => ({
  name: 'in-memory',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\.\// }, ({ path }) => files[path] && { path, namespace: 'memory' });
    onLoad({ filter: /./, namespace: 'memory' }, ({ path }) => {
      const type = extname(path).slice(1);
      const toScript = { svelte: (source) => compile(source, {}).js.code, vue: compileVue }[type];
      return {
        contents: toScript?.(files[path]) ?? files[path],
        loader: toScript ? 'ts' : type,
        resolveDir: import.meta.dirname,
      };
    });
  },
});

/** Bundles an app, in JSX if it likes, that uses the built package and this folder's packages. */
export const bundleApp = (contents, files = {}, options) =>
  bundle('', import.meta.dirname, {
    stdin: { contents, resolveDir: import.meta.dirname, loader: 'jsx' },
    plugins: [inMemory(files), asInstalled, svelte],
    define: {
      __VUE_OPTIONS_API__: 'true',
      __VUE_PROD_DEVTOOLS__: 'false',
      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
    },
    tsconfigRaw: { compilerOptions: { experimentalDecorators: true } },
    ...options,
  });

/** Runs such an app in Node, and gives what it prints. It must exit by itself, with no warning. */
export async function runOnServer(contents, files) {
  const banner = {
    js: `const require = (await import('node:module')).createRequire(process.cwd() + '/');`,
  };
  const input = await bundleApp(contents, files, { platform: 'node', banner });
  const options = { input, encoding: 'utf8', timeout: 60_000, maxBuffer: 2 ** 24 };
  const flags = ['--input-type=module', '--no-warnings'];
  const { status, stdout, stderr } = spawnSync(process.execPath, flags, options);
  if (status !== 0 || stderr) throw new Error(`The server's exit code was ${status}.\n${stderr}`);
  return stdout;
}
