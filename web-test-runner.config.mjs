// TEST_BROWSER=chrome|firefox|webkit picks the browser; by default any installed one will do.
// TEST_BUILD=1 runs the element's tests against the built single file instead of the source.
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher, puppeteerCore } from '@web/test-runner-chrome';
import { build } from 'esbuild';
import { findBrowser } from './scripts/browser.mjs';
import { FONT_MARKUP, LOAD_FONT } from './test/support/font.js';

const { TEST_BROWSER, TEST_BUILD } = process.env;

async function launcher() {
  if (TEST_BROWSER === 'webkit') return (await import('./test/hosts/webkit.mjs')).webkitLauncher();
  const launchOptions = await findBrowser(TEST_BROWSER && [TEST_BROWSER]);
  if (launchOptions.browser === 'firefox') {
    return chromeLauncher({ puppeteer: puppeteerCore, launchOptions });
  }
  launchOptions.args.push(
    // With these, every file runs in the process that the last one has warmed up.
    '--disable-back-forward-cache',
    '--disable-features=RenderDocument',
    // An emulated GPU is slower than none.
    '--disable-gpu',
  );
  return chromeLauncher({
    puppeteer: puppeteerCore,
    launchOptions,
    // In a context of its own, each page has its own focus and storage, so files can run at once.
    createPage: async ({ browser }) => (await browser.createBrowserContext()).newPage(),
    concurrency: Math.min(availableParallelism(), 4),
  });
}

const singleFile = {
  name: 'single-file',
  setup: (build) =>
    build.onLoad({ filter: /entries[\\/]index\.ts$/ }, () => ({
      contents: readFileSync('dist/tic-tac-toe.js'),
    })),
};

/** Serves each test file as one bundle: fetching its modules takes longer than most tests do. */
const bundleTests = {
  name: 'bundle-tests',
  async serve({ path }) {
    if (!path.endsWith('.test.js')) return undefined;
    const { outputFiles } = await build({
      entryPoints: [`.${path}`],
      outdir: `.${dirname(path)}`,
      write: false,
      bundle: true,
      format: 'esm',
      target: 'es2022',
      sourcemap: 'inline',
      sourcesContent: false,
      // package.json says that test/support has no side effects, yet it defines the element.
      ignoreAnnotations: true,
      // The runner's own files, and axe, which is large and seldom needed.
      external: ['/__web-dev-server*', 'axe-core'],
      define: { require: 'undefined' },
      plugins: TEST_BUILD ? [singleFile] : [],
    });
    return outputFiles[0].text;
  },
};

function files() {
  if (TEST_BROWSER === 'webkit')
    return 'test/{element,opponent}/**/{play,computer,events,undo,fitting,looks,network}.test.js';
  return TEST_BUILD ? 'test/{element,settings,storage}/**/*.test.js' : 'test/!(hosts)/**/*.test.js';
}

export default {
  files: files(),
  browsers: [await launcher()],
  // In Firefox and WebKit, real key and mouse input needs the one page that has the focus.
  concurrency: 1,
  nodeResolve: { exportConditions: ['production'] },
  plugins: [bundleTests, esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' })],
  testRunnerHtml: (framework) => `<!doctype html><meta charset="utf-8">${FONT_MARKUP}<body>
    <script type="module">await ${LOAD_FONT}; await import('${framework}');</script>`,
  testFramework: { config: { timeout: 120_000 } },
  testsFinishTimeout: 300_000,
};
