/** `tags.json`: all that the WordPress block and shortcode know of the tags, from their options' own declarations. */
import { kebabCase } from '../../src/engine/options.ts';
import { displaySpecsOf, GAME_TAGS, GAMES } from '../../src/features/catalogue.ts';
import { ENGLISH } from '../../src/features/lab/game-words.ts';
import { nameGame } from '../../src/features/lab/variants/resolved-variant.ts';
import { LISTINGS } from '../../src/features/scorepad/model/games.ts';
import { scorepadOptions } from '../../src/features/scorepad/pipworks-scorepad.ts';
import { clubOptions } from '../../src/features/tournament/pipworks-tournament.ts';
import { english as clubWords } from '../../src/features/tournament/words/en.ts';
import { LANGUAGE_NAMES } from '../../src/locales/language-names.ts';
import { speaker } from '../../src/locales/speaker.ts';
import { texts } from '../../src/page/attributes.ts';
import { displaySpecs } from '../../src/table/model/display-options.ts';
import { nameOption, nameValue } from '../../src/table/view/settings/fields.ts';

async function sayOf(tag) {
  const { messages, loadGuide } = GAMES[tag];
  return speaker('en', [messages, (await loadGuide?.())?.guide.english ?? {}, clubWords, ...ENGLISH]);
}

const plain = (name) => name.toLowerCase().replace(/[^a-z\d]/g, '');

const choicesOf = (labels) => Object.entries(labels).map(([value, label]) => ({ value, label }));

/** A `Field` of `src/wordpress/declarations.ts`. One with no `type` is text. */
function fieldOf(say, name, { type = 'text', values, min, max, otherNames, description = '', ...spec }) {
  return {
    name: kebabCase(name),
    otherNames,
    label: spec.label ?? nameOption(say, name),
    help: description.replace(/`(.*?)`/g, '“$1”'),
    needsOne: spec.needsOne,
    meanings: spec.meanings,
    type,
    choices:
      spec.choices ?? values?.map((value) => ({ value: String(value), label: nameValue(say, name, value) })),
    min,
    max,
    usual: spec.derived ?? [spec.default ?? ''].flat().join(' '),
  };
}

const group = (say, title, specs) => ({
  title,
  fields: Object.entries(specs).map(([name, spec]) => fieldOf(say, name, spec)),
});

const pick = (specs, ...names) => Object.fromEntries(names.map((name) => [name, specs[name]]));
const without = (specs, ...names) =>
  Object.fromEntries(Object.entries(specs).filter(([name]) => !names.includes(name)));

/** What the tags take as text has no declaration to say how it is asked for. */
const long = (spec) => ({ ...spec, type: 'lines' });
const players = { description: 'A count, or names and bots: Ana, Ben, bot:hard' };
const lang = {
  type: 'choice',
  label: 'Language',
  choices: choicesOf(LANGUAGE_NAMES),
  derived: 'the page’s',
  meanings: Object.fromEntries(
    Object.entries(LANGUAGE_NAMES).flatMap(([code, own]) =>
      [own, new Intl.DisplayNames('en', { type: 'language' }).of(code)].map((name) => [plain(name), code]),
    ),
  ),
};
const server = {
  description: 'The address of a pipworks server, if your club runs one. Visitors can then play each other.',
};
const storageKey = {
  label: 'Save as',
  description: 'Any name. Each visitor’s browser then keeps their game, and resumes it.',
};

function tableOf(tag, say) {
  const { options } = GAMES[tag].ruleset;
  const first = Object.hasOwn(options, 'variant') ? pick(options, 'variant') : {};
  const moves = { ...pick(texts, 'at', 'answer', 'seed'), script: long(texts.script) };
  const mode = {
    description: 'Play on after the moves below, step through them, or ask the reader for the next one.',
    type: 'choice',
    values: ['play', 'replay', 'puzzle'],
    default: 'play',
  };
  const rest = without(texts, 'mode', 'moves', 'heading', 'teamNames', 'storageKey', ...Object.keys(moves));
  return {
    tag,
    title: nameGame(say, tag),
    isTable: true,
    groups: [
      group(say, 'Game', { ...first, players, theme: displaySpecs.theme, lang, storageKey }),
      group(say, 'Rules', without(options, 'variant', 'players')),
      group(say, 'Looks', {
        ...pick(texts, 'heading', 'teamNames'),
        ...without(displaySpecsOf(tag), 'theme'),
      }),
      group(say, 'Replay, puzzle or daily game', { mode, moves: long(texts.moves), ...moves }),
      group(say, 'With a server', { ...rest, server }),
    ],
  };
}

function diagramOf(say) {
  const tag = 'domino-table';
  const line = long({ description: 'The tiles in the order laid: 5-5, 5-0, 5-3 {A caption.}' });
  const hand = { description: 'Tiles to show under the line: 6-4, 3-0' };
  const specs = {
    line,
    hand,
    variant: GAMES[tag].ruleset.options.variant,
    faces: displaySpecsOf(tag).faces,
    lang,
  };
  return { tag: 'domino-diagram', title: 'Diagram', groups: [group(say, 'Diagram', specs)] };
}

/** The score pad and the tournament show the rules of the game that they are for, as a group `for` each. */
function forRealTiles(tag, title, own, says) {
  const [say] = says.values();
  const choices = choicesOf(Object.fromEntries([...says].map(([each, its]) => [each, nameGame(its, each)])));
  const game = { type: 'choice', choices, derived: 'dominoes' };
  const first = { game, ...own, heading: texts.heading, theme: displaySpecs.theme, lang };
  const rules = [...says].map(([each, its]) => {
    const declared = Object.entries(without(GAMES[each].ruleset.options, 'players', ...Object.keys(first)));
    // A tournament starts from a club's usual rules, which are not the game's.
    const specs = Object.fromEntries(
      declared.map(([name, spec]) => [name, own.format ? { ...spec, derived: '' } : spec]),
    );
    return { ...group(its, 'Rules', specs), for: each };
  });
  return { tag, title, groups: [group(say, title, first), ...rules] };
}

const NICKNAMES = { domino: 'domino-table', dominos: 'domino-table', 'club night': 'pipworks-tournament' };

/** The names by which a shortcode may ask for a tag, with the attributes that a name stands for. */
function namesOf(tags) {
  const own = tags.flatMap(({ tag, title }) =>
    [tag, title, tag.replace(/^(domino|pipworks)-/, ''), GAMES[tag]?.ruleset.id].map((name) => [
      name,
      { tag },
    ]),
  );
  const listed = LISTINGS.flatMap(({ tag, variant, path, title }) =>
    [path, title].map((name) => [name, { tag, options: variant && { variant } }]),
  );
  return Object.fromEntries(
    [...listed, ...own, ...Object.entries(NICKNAMES).map(([name, tag]) => [name, { tag }])]
      .filter(([name]) => name)
      .map(([name, to]) => [plain(name), to]),
  );
}

export async function declarations() {
  const order = [...new Set([...LISTINGS.map(({ tag }) => tag), ...GAME_TAGS])];
  const says = new Map(await Promise.all(order.map(async (tag) => [tag, await sayOf(tag)])));
  const sheetKey = { description: 'Pages with the same name here share one sheet.', label: 'Save as' };
  const club = {
    hands: { description: 'How many hands a match has.', type: 'integer', min: 1 },
    storageKey: {
      description:
        'A tournament is kept in its organiser’s browser, for this post. Posts with the same name here share one club and its ladder.',
      label: 'Save as',
    },
    server: { description: 'The address of a pipworks server, for everybody’s phones.' },
    club: { description: 'The code of a club there to follow.' },
  };
  const tags = [
    ...[...says].map(([tag, say]) => tableOf(tag, say)),
    diagramOf(says.get('domino-table')),
    forRealTiles(
      'pipworks-scorepad',
      'Score pad',
      {
        players: { description: 'A count, or names in the order of play.' },
        teamNames: texts.teamNames,
        storageKey: sheetKey,
        ...scorepadOptions,
      },
      says,
    ),
    forRealTiles('pipworks-tournament', 'Tournament', { ...clubOptions, ...club }, says),
  ];
  const offered = [...LISTINGS.map(({ path }) => path), 'diagram', 'scorepad', 'tournament'];
  return { tags, names: namesOf(tags), offered };
}
