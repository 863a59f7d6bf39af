// TEST_BROWSER=chrome|firefox|webkit picks the browser; by default any installed one will do.
// TEST_BUILD=1 runs the element's tests against the built single file instead of the source.
import { readFileSync } from 'node:fs';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher, puppeteerCore } from '@web/test-runner-chrome';
import { findBrowser } from './scripts/browser.mjs';

const { TEST_BROWSER, TEST_BUILD } = process.env;

async function launcher() {
  if (TEST_BROWSER === 'webkit') return (await import('./test/hosts/webkit.mjs')).webkitLauncher();
  const launchOptions = await findBrowser(TEST_BROWSER && [TEST_BROWSER]);
  return chromeLauncher({ puppeteer: puppeteerCore, launchOptions });
}

const singleFile = {
  name: 'single-file',
  serve: ({ path }) =>
    path === '/src/index.ts' ? readFileSync('dist/tic-tac-toe.js', 'utf8') : undefined,
};

function files() {
  if (TEST_BROWSER === 'webkit') return 'test/element/{play,computer,events,undo,fitting}.test.js';
  return TEST_BUILD ? 'test/element/*.test.js' : 'test/*/*.test.js';
}

export default {
  files: files(),
  browsers: [await launcher()],
  // Real key and mouse input needs the one page that has the focus.
  concurrency: 1,
  nodeResolve: { exportConditions: ['production'] },
  plugins: [
    ...(TEST_BUILD ? [singleFile] : []),
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
  ],
  testFramework: { config: { timeout: 60_000 } },
  testsFinishTimeout: 300_000,
};
