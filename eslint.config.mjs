import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** What a page has, and Node or a worker does not. */
const DOM = Object.keys(globals.browser).filter((name) => !(name in globals['shared-node-browser']));

const NO_ASSIGNMENT_IN_EXPRESSIONS = {
  selector: ':not(ExpressionStatement, ForStatement, AssignmentExpression) > AssignmentExpression',
  message: 'One line does one thing: assign in a statement of its own.',
};

const NOTHING_THAT_OLD_LIBRARIES_BREAK = {
  selector:
    "MemberExpression[object.name='Array'][property.name='from'], CallExpression[arguments.length=0][callee.property.name='entries']",
  message: 'Prototype.js replaces Array.from, and deletes the entries method of arrays.',
};

const ALWAYS = [NO_ASSIGNMENT_IN_EXPRESSIONS, NOTHING_THAT_OLD_LIBRARIES_BREAK];

/** Forbids imports that match `regex`, of values and of types, static and dynamic. */
function forbid(regex, message) {
  const inSelector = regex.replaceAll('/', '\\u002F');
  return {
    'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
    'no-restricted-syntax': [
      'error',
      { selector: `ImportExpression[source.value=/${inSelector}/]`, message },
      ...ALWAYS,
    ],
  };
}

/** A folder that runs without a page, and knows nothing of those `above` it. */
function headless(folder, above) {
  const message = 'Imports point one way: elements → connect → host → engine, and elements → games → engine.';
  return {
    files: [`src/${folder}/**`],
    rules: {
      ...forbid(`(^|/)(${above.join('|')})/|^(lit|@lit)`, message),
      'no-restricted-globals': ['error', ...DOM, 'localStorage', 'navigator', 'setTimeout', 'setInterval'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Chance comes from the seeded generator.' },
      ],
    },
  };
}

/** All that the shared table may know of the layers under it: plain data, and how to check a set-up. */
const BEYOND_THE_TABLE = [
  '(^|/)engine/(?!(data|errors|game-info|options|seats|setup|setup-chart|typed|view)\\.js$)',
  '(^|/)host/(?!protocol\\.js$)',
  '(^|/)connect/(?!(connection|preferences)\\.js$)',
  '(^|/)games/',
  '(^|/)(catalogue|game-table|headless|index)\\.js$',
  '\\.\\./(\\w+-[\\w-]+|tiles)/',
].join('|');

export default defineConfig(
  { ignores: ['dist/', 'storybook-static/', '.example-*/'] },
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
    files: ['src/{table,tag,page,features,kit,games}/**'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
    rules: { '@typescript-eslint/no-unsafe-declaration-merging': 'off' },
  },
  { files: ['src/**/*.ts'], rules: { 'no-restricted-syntax': ['error', ...ALWAYS] } },
  headless('engine', ['games', 'host', 'connect', 'elements', 'locales', 'server']),
  headless('games', ['host', 'connect', 'elements', 'locales', 'server']),
  headless('notation', ['host', 'connect', 'elements', 'locales', 'server']),
  headless('host', ['games', 'connect', 'elements', 'locales', 'server']),
  headless('connect', ['games', 'elements', 'locales', 'server']),
  headless('server', ['elements', 'locales']),
  // A game's tag holds its ruleset, and the server has the one list of games from there.
  { files: ['src/server/rulesets.ts'], rules: { 'no-restricted-imports': 'off' } },
  // The two files through which time and storage are handed in.
  {
    files: ['src/host/clock.ts', 'src/connect/local/storage-area.ts'],
    rules: { 'no-restricted-globals': 'off' },
  },
  // A network runs on real time.
  {
    files: ['src/server/**', 'src/connect/remote/**'],
    rules: { 'no-restricted-globals': ['error', ...DOM, 'localStorage', 'navigator'] },
  },
  {
    files: ['src/elements/table/**'],
    rules: forbid(
      BEYOND_THE_TABLE,
      'The table sees only updates: not the game, restoring, the host or a ruleset.',
    ),
  },
);
