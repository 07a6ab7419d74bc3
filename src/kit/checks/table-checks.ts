import type { TableParts } from '../../tag/define-table.js';
import { registry } from '../../tag/registry.js';
import { isRecord } from '../../engine/data.js';
import { messageOf, quote } from '../../engine/errors.js';
import { isRuleset } from '../../engine/is-ruleset.js';
import type { View } from '../../engine/view.js';
import { isMessage } from '../../locales/registry.js';
import { readSetup } from '../../text/setup.js';
import { checkOptions } from './option-checks.js';
import { checkShape, failing, functions, type Fail, type Shape } from './parts.js';

const PARTS: Shape = {
  tag: 'text',
  ruleset: 'an object',
  board: 'a function',
  words: 'an object',
  uses: 'a list',
  styles: 'anything',
  messages: 'an object',
  languages: 'an object',
  sounds: 'an object',
  displaySpecs: 'an object',
  ...functions('loadGuide loadCoach isAnticlockwise'),
  saysRound: 'true or false',
};

const WORDS: Shape = {
  title: 'anything',
  ...functions('howToPlay describe nameMove prompt outcome progress summary brief aloud'),
};

const BOARD = functions(
  'centre rack controls seat facts needs status reset back awards interval drawer menu isCounting',
);

const SOUNDS = ['rattle', 'click', 'knock', 'slide', 'chips'];

function checkBoard({ board: create }: TableParts<View>, fail: Fail): void {
  let board: unknown;
  try {
    // No tool may be used before the first drawing.
    board = create({} as never);
  } catch (error) {
    fail('board', `failed: ${messageOf(error)}`, error);
  }
  if (!isRecord(board)) fail('board', `must return an object with centre(table), not ${quote(board)}`);
  // A class has fields of its own beside its parts.
  const own = Object.getPrototypeOf(board) === Object.prototype ? board : { centre: board.centre };
  checkShape(own, BOARD, ['centre'], fail, 'board.');
}

export function checkTableParts(given: unknown): void {
  const tag = isRecord(given) && given.tag;
  const fail: Fail = failing(typeof tag === 'string' ? `the table <${tag}>` : 'a table');
  if (!isRecord(given)) fail('parts', `must be an object, not ${quote(given)}`);
  checkShape(given, PARTS, ['tag', 'ruleset', 'board', 'words'], fail);
  const parts = given as unknown as TableParts<View>;
  const { ruleset, words, styles = [], messages = {}, sounds = {}, displaySpecs = {} } = parts;
  const { languages = {}, uses = [] } = parts;
  if (!/^[a-z][a-z\d]*(-[a-z\d]+)+$/.test(parts.tag))
    fail('tag', 'must be small letters with a hyphen, like pig-game');
  if (!isRuleset(ruleset)) fail('ruleset', 'must come from defineRuleset');
  // The same game may be loaded twice.
  if (customElements.get(parts.tag) && registry.games[parts.tag]?.ruleset.id !== ruleset.id)
    fail('tag', 'is taken by another element');
  checkShape({ ...words }, WORDS, ['title'], fail, 'words.');
  if (!['string', 'function'].includes(typeof words.title))
    fail('words.title', `must be text, not ${quote(words.title)}`);
  try {
    if (typeof words.title === 'function') words.title(readSetup(ruleset, {}).options);
  } catch (error) {
    fail('words.title', `gets the options, and failed: ${messageOf(error)}`, error);
  }
  if (![styles as unknown].flat(9).every((each) => isRecord(each) && 'cssText' in each))
    fail('styles', 'must be written with Lit’s css tag');
  for (const [key, message] of Object.entries(messages))
    if (!isMessage(message)) fail(`messages.${key}`, 'must be text, or forms that include "other"');
  for (const [lang, load] of Object.entries(languages))
    if (typeof load !== 'function') fail(`languages.${lang}`, `must be like () => import('./${lang}.js')`);
  if (!uses.every(isRecord)) fail('uses', 'must list sets of the kit, such as withTiles');
  for (const [type, sound] of Object.entries(sounds))
    if (!SOUNDS.includes(sound!)) fail(`sounds.${type}`, `must be one of ${SOUNDS.join(', ')}`);
  checkOptions('displaySpecs', displaySpecs, fail);
  checkBoard(parts, fail);
}
