import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';

const languages = readdirSync('src/locales')
  .filter((file) => /^[a-z]{2}(-\w+)?\.ts$/.test(file))
  .map((file) => file.replace('.ts', ''));

rmSync('dist', { recursive: true, force: true });

const ENTRIES = ['index', 'element', 'core', 'jsx', 'vue', 'svelte', 'room', 'server', 'command'];

/** The package entries. One file for each module, so that a bundler can drop what is not used. */
const library = {
  input: [
    ...ENTRIES.map((name) => `src/entries/${name}.ts`),
    ...languages.map((name) => `src/locales/${name}.ts`),
    // The trainer imports parts of the engine that no entry uses.
    ...readdirSync('src/opponent/engine').map((file) => `src/opponent/engine/${file}`),
  ],
  external: /^node:|^(lit|xstate|socket\.io(-client)?|@socket\.io|libsql|pg|sirv)($|\/)/,
  output: { dir: 'dist/lib', preserveModules: true, preserveModulesRoot: 'src', sourcemap: true },
  plugins: [typescript({ tsconfig: 'tsconfig.build.json' })],
  onwarn(warning, warn) {
    // The entries for frameworks hold types only.
    if (warning.code !== 'EMPTY_BUNDLE') warn(warning);
  },
};

/** The folder of each package that has ended up in a script, by name. */
const packages = new Map();

/** Writes their licences. Each script adds its own to those of the scripts before it. */
const licences = {
  name: 'licences',
  generateBundle(_, bundle) {
    for (const id of Object.values(bundle).flatMap((chunk) => chunk.moduleIds ?? [])) {
      const [folder, name] =
        id.replaceAll('\\', '/').match(/.*node_modules\/((@[^/]+\/)?[^/]+)/) ?? [];
      if (folder) packages.set(name, folder);
    }
    const source = [...packages]
      .map(([name, folder]) => `${name}\n\n${readFileSync(`${folder}/LICENSE`, 'utf8')}`)
      .join('\n\n');
    this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY-LICENSES.txt', source });
  },
};

/** One self-contained file, built from the library. `source` says what it takes from there. */
const bundled = (source, file, format, plugins = []) => ({
  input: 'script',
  output: { file, format, sourcemap: true, inlineDynamicImports: true },
  plugins: [
    {
      name: 'script',
      resolveId: (id) => (id === 'script' ? id : null),
      load(id) {
        if (id === 'script') return source;
        if (!/dist[\\/]lib/.test(id) || id.includes('node_modules')) return null;
        return { code: readFileSync(id, 'utf8'), map: readFileSync(`${id}.map`, 'utf8') };
      },
    },
    nodeResolve({ browser: true, exportConditions: ['production'] }),
    ...plugins,
    // A classic script is decoded in the page's encoding, and only ASCII reads the same in all.
    terser({
      ecma: 2022,
      compress: { passes: 3, sequences: false, keep_fargs: false },
      format: { ascii_only: true, comments: /^(!|# allFunctions)/ },
    }),
  ],
});

/** Types such a file, by a declaration beside it that takes the same from the library. */
const typed = (declaration) => ({
  name: 'typed',
  generateBundle({ file }) {
    const fileName = `${basename(file, '.js')}.d.ts`;
    this.emitFile({ type: 'asset', fileName, source: `${declaration}\n` });
  },
});

/** A classic script, because module scripts are blocked on `file://`. It exports no global. */
const script = (entry, file, plugins) =>
  bundled(`import './dist/lib/${entry}.js';`, file, 'iife', plugins);

const CORE_FUNCTIONS =
  'analyse, checkGameWinner, chooseMove, createGame, play, readRecord, reviewGame, writeRecord';

/** Has Chromium compile the script while it downloads, so the board and its first click come sooner. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

const minifyLit = () =>
  minifyTemplates({
    options: { minifyOptions: { keepClosingSlash: true, conservativeCollapse: true } },
  });

const bannerOf = (underMit) =>
  `${COMPILE_HINT}\n/*! ${underMit}: MIT. Lit: BSD-3-Clause. See THIRD-PARTY-LICENSES.txt */`;

/** A script that defines elements. `underMit` names what it holds under that licence. */
function singleFile(entry, file, underMit, ...plugins) {
  const config = script(`entries/${entry}`, file, [
    minifyLit(),
    licences,
    typed(`import './lib/entries/${entry}.js';`),
    ...plugins,
  ]);
  config.output.banner = bannerOf(underMit);
  return config;
}

/** Firefox remembers that an address failed to load, so Retry has to ask for the chunk by another. */
const retryImports = {
  name: 'retry-imports',
  renderDynamicImport: () => ({
    left: '((url) => import(url).catch(() => import(`${url}?${Date.now()}`)))(',
    right: ')',
  }),
};

/** The board as a module that fetches each `import()` of the source from beside it. */
const split = {
  ...bundled(`export * from './dist/lib/entries/index.js';`, '', 'es', [minifyLit(), retryImports]),
  // What the chunks share with the entry stays in it, so that the first download is one file.
  preserveEntrySignatures: 'allow-extension',
  output: {
    dir: 'dist/split',
    entryFileNames: 'tic-tac-toe.js',
    sourcemap: true,
    banner: ({ isEntry }) => (isEntry ? bannerOf('tic-tac-toe-element, XState') : ''),
  },
};

/** Adds the compressed copy that the command serves. */
const gzipped = {
  name: 'gzipped',
  generateBundle({ file }, bundle) {
    const name = basename(file);
    this.emitFile({ type: 'asset', fileName: `${name}.gz`, source: gzipSync(bundle[name].code) });
  },
};

const SITE = 'dist/lib/online/server/site.js';

/** Puts sirv inside the module that uses it, so that the command needs no package for it. */
const withSirv = {
  input: SITE,
  external: (id, importer) => id.startsWith('.') && !importer.includes('node_modules'),
  output: {
    file: SITE,
    sourcemap: true,
    // All four have this author and licence, though only two ship its text.
    banner: `/*! sirv, @polka/url, mrmime, totalist\n\n${readFileSync('node_modules/mrmime/license')}*/`,
  },
  plugins: [nodeResolve()],
};

const scripts = [
  withSirv,
  singleFile('index', 'dist/tic-tac-toe.js', 'tic-tac-toe-element, XState'),
  split,
  singleFile('room', 'dist/tic-tac-toe-room.js', 'tic-tac-toe-element, XState, Socket.IO', gzipped),
  bundled(`export { ${CORE_FUNCTIONS} } from './dist/lib/entries/core.js';`, 'dist/core.js', 'es', [
    typed(
      `export { ${CORE_FUNCTIONS} } from './lib/entries/core.js';\nexport type * from './lib/entries/core.js';`,
    ),
  ]),
  ...languages
    .filter((name) => name !== 'en')
    .map((name) => script(`locales/${name}`, `dist/locales/${name}.js`)),
];

// The library alone is enough for work on the server or the core, and builds much sooner.
export default process.env.LIBRARY_ONLY ? library : [library, ...scripts];
