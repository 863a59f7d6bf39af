// Hands this folder's packages to the end-to-end tests.
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { compile } from 'svelte/compiler';
import { compileScript, parse } from 'vue/compiler-sfc';

export { compile as compileSvelte };

/** A single-file component as JavaScript. Throws on a fault in it. */
export function compileVue(source) {
  const { descriptor, errors } = parse(source);
  if (errors.length) throw errors[0];
  return compileScript(descriptor, { id: 'snippet', inlineTemplate: true }).content;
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
