import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';
import { ESLint } from 'eslint';

/** Each source file with those that it imports, for values or for types, at once or on demand. */
const IMPORTS = new Map(
  readdirSync('src', { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => {
      const file = name.replaceAll('\\', '/');
      const paths = [
        ...readFileSync(`src/${file}`, 'utf8').matchAll(/(?:from |import ?\(?)'(\.[^']+)\.js'/g),
      ];
      return [file, paths.map(([, path]) => posix.join(file, '..', `${path}.ts`))];
    }),
);

function reachedFrom(file) {
  const reached = new Set(IMPORTS.get(file));
  for (const each of reached) IMPORTS.get(each).forEach((next) => reached.add(next));
  return reached;
}

test('no import leads round in a circle', () => {
  assert.deepEqual(
    [...IMPORTS.keys()].filter((file) => reachedFrom(file).has(file)),
    [],
  );
});

test('only the base element imports the class that wires a table together', () => {
  const importers = [...IMPORTS].filter(([, imported]) => imported.includes('table/table.ts'));
  assert.deepEqual(
    importers.map(([file]) => file),
    ['tag/game-table.ts'],
  );
});

test('neither the table nor a board reaches the game, the host, storage or a chart, even by way of other files', () => {
  const drawing = [...IMPORTS.keys()].filter((file) =>
    /^elements\/(table\/|.*\/(board|definition)\.ts)/.test(file),
  );
  assert.ok(drawing.length > 50);
  const isOutOfBounds = (file) =>
    /^(engine\/(game|restore)\.ts|host\/host\.ts|connect\/local\/|games\/.*\/(index|machine)\.ts)/.test(file);
  for (const file of drawing) assert.deepEqual([...reachedFrom(file)].filter(isOutOfBounds), [], file);
});

test('the linter refuses such an import', async () => {
  const linter = new ESLint();
  for (const path of [
    'engine/game',
    'engine/restore',
    'engine/ruleset',
    'games/dominoes/index',
    'host/host',
    'headless',
  ]) {
    const code = `import type { A } from '../../../${path}.js';\nexport const a: Promise<A> = import('../../../${path}.js');\n`;
    const [{ messages }] = await linter.lintText(code, { filePath: 'src/elements/table/frame/example.ts' });
    assert.deepEqual(
      messages.map(({ ruleId }) => ruleId),
      ['no-restricted-imports', 'no-restricted-syntax'],
      path,
    );
  }
});
