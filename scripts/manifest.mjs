import { readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { GAMES, displaySpecsOf } from '../src/features/catalogue.ts';
import { homeOptions } from '../src/features/home/pipworks-home.ts';
import { labOptions } from '../src/features/lab/pipworks-lab.ts';
import { RULE_SPECS } from '../src/features/scorepad/model/games.ts';
import { scorepadOptions } from '../src/features/scorepad/pipworks-scorepad.ts';
import { clubOptions } from '../src/features/tournament/pipworks-tournament.ts';
import { texts } from '../src/page/attributes.ts';
import { kebabCase } from '../src/engine/options.ts';
import { PIECE_FOLDERS, TAG_FOLDERS } from './games.mjs';

const lastOf = (path) => path.split('/').at(-1);

/** Each source file that describes a tag, with the name of its entry under `dist/elements`. */
const SOURCES = new Map([
  ['src/tag/game-table.ts'],
  ...Object.entries({ ...TAG_FOLDERS, ...PIECE_FOLDERS }).map(([name, folder]) => [
    `src/${folder}/${GAMES[name] ? 'index' : lastOf(name)}.ts`,
    name,
  ]),
]);

/** `defineTable` makes a game's class. For the analyser, the interface that describes it stands in. */
function sourceOf(path) {
  const text = readFileSync(path, 'utf8');
  const tag = SOURCES.get(path);
  if (!GAMES[tag]) return text;
  const [, comment = `/** @tag ${tag} */`, name = 'Table'] =
    /(\/\*\*\n[^]*?\*\/)\n(?:export )?interface (\w+)/.exec(text) ?? [];
  return `import { GameTable } from '../../../tag/game-table.js';\n${comment}\nexport class ${name} extends GameTable {}`;
}

function typeOf({ type, values }) {
  if (type === 'choice') return values.map((value) => JSON.stringify(value).replaceAll('"', "'")).join(' | ');
  return { integer: 'number', boolean: 'boolean' }[type] ?? 'string';
}

const text = (description) => ({ description });

/** What the score pad and the tournament both take. */
const OF_A_GAME = {
  game: text('A game’s tag, such as `domino-42`. Left out, it follows from the other attributes.'),
  ...Object.fromEntries(Object.keys(RULE_SPECS).map((name) => [name, text('As on the game’s own tag.')])),
  heading: texts.heading,
  ...homeOptions,
};

const OF_OTHER_TAGS = {
  'pipworks-home': homeOptions,
  'pipworks-lab': labOptions,
  'pipworks-scorepad': {
    ...OF_A_GAME,
    players: text('A number of seats, or their names in the order of play.'),
    teamNames: texts.teamNames,
    storageKey: text('A name for the stored sheet, which any page of the site then shares.'),
    ...scorepadOptions,
  },
  'pipworks-tournament': {
    ...OF_A_GAME,
    ...clubOptions,
    hands: text('The game’s own `rounds`.'),
    server: text('The address of a `pipworks serve`, through which phones can follow and report.'),
    club: text('With `server`, the code of a club to follow, from its link.'),
    storageKey: text('Tells a site’s clubs apart.'),
  },
};

/** The analyser cannot see attributes that are made from option declarations. */
function declaredAttributes(tag) {
  const specs = GAMES[tag] && {
    ...GAMES[tag].ruleset.options,
    players: { description: 'A number of seats, or a list of names and bots such as `Ana, Ben, bot:hard`.' },
    ...texts,
    ...displaySpecsOf(tag),
  };
  return Object.entries(specs ?? OF_OTHER_TAGS[tag] ?? {}).map(([name, spec]) => ({
    name: kebabCase(name),
    fieldName: name,
    description: spec.description,
    type: { text: typeOf(spec) },
    ...(String(spec.default ?? '') && { default: String(spec.default) }),
  }));
}

function finish(declaration) {
  const declared = declaredAttributes(declaration.tagName);
  const isNew = ({ name }) => !declared.some(({ fieldName }) => fieldName === name);
  const isPublic = ({ name, privacy, static: isStatic }) =>
    !name.startsWith('#') && !isStatic && (privacy ?? 'public') === 'public';
  const {
    name,
    kind,
    description,
    tagName,
    events,
    cssParts,
    cssProperties,
    attributes = [],
    members = [],
  } = declaration;
  return {
    kind,
    name,
    tagName,
    customElement: true,
    description,
    attributes: [...declared, ...attributes.filter(isNew)],
    members: [
      ...declared.map(({ name: attribute, fieldName, ...rest }) => ({
        kind: 'field',
        name: fieldName,
        attribute,
        ...rest,
      })),
      ...members.filter(isPublic).filter(isNew),
    ],
    events,
    cssParts,
    cssProperties,
  };
}

/** The contents of `custom-elements.json`: each public tag, with its public members. */
export function manifest() {
  const modules = [...SOURCES.keys()].map((path) =>
    ts.createSourceFile(path, sourceOf(path), ts.ScriptTarget.ES2022, true),
  );
  const found = create({ modules, plugins: litPlugin(), context: { dev: false } });
  const tagged = found.modules.flatMap(({ path, declarations }) => {
    const element = declarations.find(({ tagName }) => tagName);
    if (!element) return [];
    const module = `dist/elements/${SOURCES.get(path)}/index.js`;
    const definition = {
      kind: 'custom-element-definition',
      name: element.tagName,
      declaration: { name: element.name, module },
    };
    return {
      kind: 'javascript-module',
      path: module,
      declarations: [finish(element)],
      exports: [definition],
    };
  });
  // What is inherited is listed in full, and the class that it comes from is private.
  return JSON.stringify(
    { schemaVersion: found.schemaVersion, modules: tagged },
    (key, value) => (key === 'inheritedFrom' ? undefined : value),
    2,
  );
}
