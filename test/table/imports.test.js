import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';
import { ESLint } from 'eslint';
import { GAMES } from '../../scripts/games.mjs';

const FILES = readdirSync('src', { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => name.replaceAll('\\', '/'));

const sourceOf = (file) => readFileSync(`src/${file}`, 'utf8');
const resolved = (file, path) => posix.join(file, '..', `${path}.ts`);

/** The file that an entry of the kit has a name from. */
function definerOf(entry, name) {
  const [, path] = sourceOf(entry).match(`\\b${name}\\b[\\w\\s,]*\\} from '(.+)\\.js'`) ?? [];
  return path ? resolved(entry, path) : entry;
}

/** Each source file with those that it imports, for values or for types, at once or on demand. */
const IMPORTS = new Map(
  FILES.map((file) => {
    const text = sourceOf(file);
    const near = [...text.matchAll(/(?:from |import ?\(?)'(\.[^'$]+)\.js'/g)];
    const fromKit = [...text.matchAll(/(?:\{([^}]*)\}|\* as \w+) from 'pipworks\/(kit\/\w+)'/g)].flatMap(
      ([, names, entry]) =>
        names?.match(/(?!type\b)\b\w+/g).map((name) => definerOf(`${entry}.ts`, name)) ?? `${entry}.ts`,
    );
    return [file, [...near.map(([, path]) => resolved(file, path)), ...fromKit]];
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
  const drawing = [...IMPORTS.keys()].filter((file) => /^(table\/|.*\/board\.ts)/.test(file));
  assert.ok(drawing.length > 50);
  const isOutOfBounds = (file) =>
    /^(engine\/(game|saves\/restore)\.ts|host\/host\.ts|connect\/local\/|games\/.*\/(index|machine)\.ts)/.test(
      file,
    );
  for (const file of drawing) assert.deepEqual([...reachedFrom(file)].filter(isOutOfBounds), [], file);
});

test('only the generated lists import from a game, so a game goes with its folder and its line', () => {
  const gameOf = (file) => /^games\/([^/]+)\//.exec(file)?.[1];
  const fromOutside = [...IMPORTS].filter(([file, imported]) =>
    imported.some((each) => gameOf(each) && gameOf(each) !== gameOf(file)),
  );
  assert.deepEqual([...new Set(fromOutside.map(([file]) => posix.dirname(file)))], ['generated']);
  assert.deepEqual([...new Set(FILES.map(gameOf).filter(Boolean))].sort(), GAMES.toSorted());
});

test('the linter holds the borders', async () => {
  const linter = new ESLint();
  const rulesBroken = async (file, path) => {
    const code = `import type { A } from '${path}';\nexport const a: Promise<A> = import('${path}');\n`;
    const [{ messages }] = await linter.lintText(code, { filePath: `src/${file}.ts` });
    return messages.map(({ ruleId }) => ruleId);
  };
  const refused = {
    'table/model/example': ['lit', '../layout/plan.js', '../view/board.js', '../table.js'],
    'table/layout/example': ['lit', '../view/parts/vars.js'],
    'table/view/parts/example': ['../frame/bar.js', '../board.js', '../../table.js'],
    'table/view/frame/example': ['../panels/sum.js', '../feature.js'],
    'table/layout/another': [
      'engine/game',
      'engine/saves/restore',
      'engine/ruleset',
      'games/dominoes/rules/index',
      'host/host',
      'headless',
      'kit/table',
    ].map((path) => `../../${path}.js`),
    'games/pig/manifest': ['../../engine/data.js', '../dominoes/manifest.js', 'pipworks/engine'],
    'games/pig/rules/example': ['../../../engine/data.js', '../../dominoes/rules/line.js', 'node:fs'],
    'games/pig/table/line/example': ['../../../../table/board.js', '../../../../kit/table/die.js'],
    'server/web/example': ['lit', '../../tag/game-table.js', '../../generated/tables.js'],
    'kit/tiles/example': ['lit', '../table/die.js'],
    'engine/example': ['../text/typed.js'],
  };
  for (const [file, paths] of Object.entries(refused))
    for (const path of paths)
      assert.deepEqual(
        await rulesBroken(file, path),
        ['no-restricted-imports', 'no-restricted-syntax'],
        path,
      );
  for (const path of ['lit', 'pipworks/kit/table', '../table/board.js'])
    assert.deepEqual(await rulesBroken('games/pig/rules/example', path), ['no-restricted-imports'], path);
  for (const path of ['lit', 'pipworks/kit/table', '../rules/view.js'])
    assert.deepEqual(await rulesBroken('games/pig/table/example', path), [], path);
});

test('the linter keeps effects out of a drawing, and lets its listeners have them', async () => {
  const linter = new ESLint();
  const faultsIn = async (body) => {
    const code = `export function renderA(redraw: () => void): unknown {\n  ${body}\n}\n`;
    const [{ messages }] = await linter.lintText(code, { filePath: 'src/games/pig/table/example.ts' });
    return messages.length;
  };
  assert.deepEqual(
    [
      await faultsIn('return redraw();'),
      await faultsIn('return setTimeout(redraw);'),
      await faultsIn('return () => redraw();'),
    ],
    [1, 1, 0],
  );
});
