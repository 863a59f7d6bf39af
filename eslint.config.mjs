import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import { configs as webComponents } from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** A layer may import from those before it, never from those after it. */
const LAYERS = ['rules', 'opponent', 'machine', 'match', 'locales', 'element', 'online'];

const layerRules = LAYERS.slice(0, -1).map((layer, index) => {
  const later = LAYERS.slice(index + 1).map((name) => `**/${name}/**`);
  const entries = ['index', 'core', 'element', 'jsx', 'server'].map((name) => `../**/${name}.js`);
  const packages = [
    ...(layer === 'element' ? [] : ['lit', 'lit/**']),
    ...(['machine', 'element'].includes(layer) ? [] : ['xstate', 'xstate/**']),
  ];
  const message = `Imports point one way: ${LAYERS.join(' ← ')}.`;
  const domGlobals = ['window', 'document', 'localStorage', 'customElements', 'HTMLElement'];
  return {
    files: [`src/${layer}/**`],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ group: [...later, ...entries, ...packages], message }] },
      ],
      'no-restricted-globals': ['error', ...(layer === 'element' ? [] : domGlobals)],
    },
  };
});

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
  {
    files: ['src/element/views/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['xstate', '**/machine/**', '**/connect/**', '../*.js'],
              message: 'A view gets plain values and handlers from connect(), and nothing else.',
            },
          ],
        },
      ],
    },
  },
);
