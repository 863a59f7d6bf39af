import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import { configs as webComponents } from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** A layer may import from those before it, never from those after it. */
const LAYERS = ['rules', 'opponent', 'machine', 'match', 'locales', 'element', 'online'];

const ENTRIES = ['index', 'core', 'element', 'jsx', 'vue', 'svelte', 'room', 'server', 'command'];
const DOM_GLOBALS = ['window', 'document', 'localStorage', 'customElements', 'HTMLElement'];

const SERVER_ONLY = ['node:*', 'socket.io', '@socket.io/*', 'libsql', 'pg', '**/server/**'];
const CLIENT_ONLY = ['socket.io-client', '**/client/**'];
const VIEW = ['lit', 'lit/**', '**/element/**'];

const forbid = (message, group) => ({
  'no-restricted-imports': ['error', { patterns: [{ group, message }] }],
});

const layerRules = LAYERS.slice(0, -1).map((layer, index) => {
  const later = LAYERS.slice(index + 1).map((name) => `**/${name}/**`);
  const entries = ENTRIES.map((name) => `../**/${name}.js`);
  const packages = [
    ...(layer === 'element' ? [] : ['lit', 'lit/**']),
    ...(['machine', 'element'].includes(layer) ? [] : ['xstate', 'xstate/**']),
  ];
  const message = `Imports point one way: ${LAYERS.join(' ← ')}.`;
  return {
    files: [`src/${layer}/**`],
    rules: {
      ...forbid(message, [...later, ...entries, ...packages, ...SERVER_ONLY, ...CLIENT_ONLY]),
      'no-restricted-globals': ['error', ...(layer === 'element' ? [] : DOM_GLOBALS)],
    },
  };
});

const onlineRules = [
  {
    files: ['src/online/*.ts'],
    rules: {
      ...forbid('What both ends share is pure.', [...SERVER_ONLY, ...CLIENT_ONLY, ...VIEW]),
      'no-restricted-globals': ['error', ...DOM_GLOBALS, 'Date', 'crypto', 'setTimeout'],
    },
  },
  {
    files: ['src/online/client/**', 'src/room.ts'],
    rules: forbid('A page runs nothing of the server.', SERVER_ONLY),
  },
  {
    files: ['src/online/server/**', 'src/{server,command}.ts'],
    rules: {
      ...forbid('The server runs nothing of a page.', [...CLIENT_ONLY, ...VIEW]),
      'no-restricted-globals': ['error', ...DOM_GLOBALS],
    },
  },
  {
    files: ['src/{index,core,element}.ts'],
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
  {
    files: ['src/element/views/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['xstate', '**/machine/**', '**/connect/**', '**/online/**', '../*.js'],
              message: 'A view gets plain values and handlers from connect(), and nothing else.',
            },
          ],
        },
      ],
    },
  },
);
