import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import { configs as webComponents } from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** A layer may import from those before it, never from those after it. */
const LAYERS = [
  'rules',
  'records',
  'opponent',
  'machine',
  'settings',
  'storage',
  'locales',
  'element',
  'online',
];

/** Outside `element/`, only these touch the page. */
const STORE = ['src/storage/{local-store,storage.controller}.ts'];

const DOM_GLOBALS = ['window', 'document', 'localStorage', 'customElements', 'HTMLElement'];

const SERVER_ONLY = ['node:*', 'socket.io', '@socket.io/*', 'libsql', 'pg', '**/server/**'];
const CLIENT_ONLY = ['socket.io-client', '**/client/**'];
const VIEW = ['lit', 'lit/**', '**/element/**'];

const forbid = (message, group) => ({
  'no-restricted-imports': ['error', { patterns: [{ group, message }] }],
});

/** The rules for some files of a layer. `mayUse` names the packages that they may import. */
function layerRule(layer, files, mayUse, ...others) {
  const later = [...LAYERS.slice(LAYERS.indexOf(layer) + 1), 'entries'].map(
    (name) => `**/${name}/**`,
  );
  const packages = ['lit', 'xstate'].filter((name) => !mayUse.includes(name));
  const group = [...later, ...packages.flatMap((name) => [name, `${name}/**`]), ...others];
  const message = `Imports point one way: ${LAYERS.join(' ← ')}; and machine ← connect ← view.`;
  return {
    files,
    rules: {
      ...forbid(message, [...group, ...SERVER_ONLY, ...CLIENT_ONLY]),
      'no-restricted-globals': mayUse.includes('lit') ? 'off' : ['error', ...DOM_GLOBALS],
    },
  };
}

const layerRules = [
  ...LAYERS.slice(0, -2).map((layer) =>
    layerRule(layer, [`src/${layer}/**`], layer === 'machine' ? ['xstate'] : []),
  ),
  layerRule('storage', STORE, ['lit']),
  layerRule('element', ['src/element/**'], ['lit', 'xstate']),
  // A file's name says what it is: charts and `connect` are pure, and a view gets plain values.
  layerRule(
    'element',
    ['src/element/**/*.{machine,context,connect}.ts'],
    ['xstate'],
    '*controller.js',
  ),
  layerRule(
    'element',
    ['src/element/**/*.view.ts'],
    ['lit'],
    '**/machine/**',
    '*.machine.js',
    '*.context.js',
    '*.connect.js',
    '*controller.js',
  ),
];

const onlineRules = [
  {
    files: ['src/online/*.ts'],
    rules: {
      ...forbid('What both ends share is pure.', [...SERVER_ONLY, ...CLIENT_ONLY, ...VIEW]),
      'no-restricted-globals': ['error', ...DOM_GLOBALS, 'Date', 'crypto', 'setTimeout'],
    },
  },
  {
    files: ['src/online/client/**', 'src/entries/room.ts'],
    rules: forbid('A page runs nothing of the server.', SERVER_ONLY),
  },
  {
    files: ['src/online/server/**', 'src/entries/{server,command}.ts'],
    rules: {
      ...forbid('The server runs nothing of a page.', [...CLIENT_ONLY, ...VIEW]),
      'no-restricted-globals': ['error', ...DOM_GLOBALS],
    },
  },
  {
    files: ['src/entries/{index,core,element}.ts'],
    rules: forbid('The board holds nothing of rooms.', ['**/online/**', './room.js']),
  },
];

export default defineConfig(
  globalIgnores(['dist', 'site']),
  js.configs.recommended,
  {
    files: ['**/*.{js,mjs,jsx}'],
    languageOptions: {
      globals: { ...globals.browser, ...globals.node, ...globals.mocha },
      parserOptions: { ecmaFeatures: { jsx: true } },
    },
  },
  { files: ['**/*.{ts,tsx}'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**'],
    extends: [lit.configs['flat/recommended'], webComponents['flat/recommended']],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  layerRules,
  onlineRules,
);
