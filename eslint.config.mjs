import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** What a page has, and Node or a worker does not. */
const DOM = Object.keys(globals.browser).filter((name) => !(name in globals['shared-node-browser']));

/** Imports point one way: elements → games → engine. */
function headless(folder, above) {
  const message = 'Imports point one way: elements → games → engine.';
  const path = `(^|/)(${above.join('|')})/`;
  return {
    files: [`src/${folder}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex: `${path}|^(lit|@lit)`, message }] }],
      'no-restricted-syntax': [
        'error',
        { selector: `ImportExpression[source.value=/${path.replaceAll('/', '\\u002F')}/]`, message },
      ],
      'no-restricted-globals': ['error', ...DOM, 'localStorage', 'navigator', 'setTimeout', 'setInterval'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Chance comes from the seeded generator.' },
      ],
    },
  };
}

export default defineConfig(
  { ignores: ['dist/', 'storybook-static/'] },
  js.configs.recommended,
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['test/elements/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.recommended],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      // A tag's properties come from its option declarations, and their types are merged in to match.
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
    },
  },
  {
    files: ['src/elements/**'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
    rules: { '@typescript-eslint/no-unsafe-declaration-merging': 'off' },
  },
  headless('engine', ['games', 'elements', 'locales']),
  headless('games', ['elements', 'locales']),
);
