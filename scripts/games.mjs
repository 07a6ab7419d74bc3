/** What follows from `src/games/list.txt`: the tags, and the modules that gather one kind of file from every game. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

/** The names of the games' folders, in the order in which they are offered. */
export const GAMES = readFileSync('src/games/list.txt', 'utf8').match(/\S+/g);

/** A tag's `index.ts` declares it to TypeScript, which is how it is found here. */
function tagIn(folder) {
  const path = `src/${folder}/index.ts`;
  const [, tag] = (existsSync(path) && /TagNameMap \{\s*'(.+)'/.exec(readFileSync(path, 'utf8'))) || [];
  return tag ? [[tag, folder]] : [];
}

const GAME_TAGS = GAMES.flatMap((game) =>
  readdirSync(`src/games/${game}`).flatMap((name) => tagIn(`games/${game}/${name}`)),
);

const TABLE_TAGS = GAME_TAGS.filter(([, folder]) => folder.endsWith('/table')).map(([tag]) => tag);

/** The folder under `src` of each tag that has an entry point of its own. */
export const TAG_FOLDERS = Object.fromEntries(
  [
    ...GAME_TAGS,
    ...['home', 'lab', 'scorepad', 'tournament'].flatMap((name) => tagIn(`features/${name}`)),
  ].sort(),
);
export const TAGS = Object.keys(TAG_FOLDERS);

export const PIECE_FOLDERS = Object.fromEntries(
  ['card', 'die', 'tile'].map((piece) => [`pieces/${piece}`, `kit/table/pieces/${piece}`]),
);

/** Each tag with its file in `dist/browser`. */
const TAG_MODULES = [
  ...TAGS.map((tag) => [tag, tag]),
  ...Object.values(PIECE_FOLDERS).map((folder) => [`pipworks-${folder.split('/').at(-1)}`, 'pieces']),
];

const inEveryGame = (file) => GAMES.map((game) => `games/${game}/${file}`);
const exportAll = (paths) => paths.map((path) => `export * from '../${path}.js';\n`).join('');

/** A list of what each game that has this file exports under the file's name. */
function listOf(file, type, from) {
  const paths = inEveryGame(file).filter((path) => existsSync(`src/${path}.ts`));
  const names = paths.map((path) => path.split('/')[1].replace(/-(.)/g, (_, sign) => sign.toUpperCase()));
  const imports = paths.map((path, index) => `import { ${file} as ${names[index]} } from '../${path}.js';\n`);
  return `import type { ${type} } from '../${from}.js';\n${imports.join('')}
export const ALL_${file.toUpperCase().replace(/S?$/, 'S')}: ${type}[] = [${names.join(', ')}];\n`;
}

/** They are apart so that each reader loads only what it needs: the server no table, a table no other game's rules. */
export const LISTS = Object.fromEntries(
  Object.entries({
    manifests: listOf('manifest', 'Manifest', 'engine/manifest'),
    notations: listOf('notation', 'GameNotation', 'engine/notation'),
    odds: listOf('odds', 'GameOdds', 'kit/dice'),
    pads: listOf('pad', 'GamePad', 'engine/pad'),
    rules: exportAll(inEveryGame('rules/index')),
    'table-tags': `export const TABLE_TAGS: string[] = [${TABLE_TAGS.map((tag) => `'${tag}'`).join(', ')}];\n`,
    'tag-modules': `export const MODULE_OF_TAG: Record<string, string> = {\n${TAG_MODULES.map(([tag, file]) => `  '${tag}': '${file}.js',\n`).join('')}};\n`,
    tables: exportAll(inEveryGame('table/index')),
    tags: exportAll(GAME_TAGS.map(([, folder]) => `${folder}/index`)),
  }).map(([name, text]) => [
    `src/generated/${name}.ts`,
    `// The build writes this file from src/games/list.txt.\n${text}`,
  ]),
);

export function writeLists() {
  for (const [path, text] of Object.entries(LISTS))
    if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
}
