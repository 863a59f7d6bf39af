// Gathers the demo and the built scripts in site/, a folder that any static host can serve.
import { cpSync, rmSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { rollup } from 'rollup';

rmSync('site', { recursive: true, force: true });
cpSync('demo', 'site', { recursive: true, filter: (path) => !path.endsWith('.js') });
cpSync('dist', 'site', { recursive: true, filter: (path) => !path.endsWith('lib') });

const bundle = await rollup({
  input: 'demo/main.js',
  plugins: [nodeResolve({ browser: true, exportConditions: ['production'] }), terser()],
});
await bundle.write({ file: 'site/main.js', format: 'iife' });
