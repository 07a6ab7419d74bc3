/** The script of `embed.html`: it turns the page's query into one table, and lets nothing else through. */
import { texts } from './elements/attributes.js';
import { displaySpecsOf, GAME_TAGS, GAMES } from './elements/catalogue.js';
import { either, quote } from './engine/errors.js';
import { kebabCase, optionNamed } from './engine/options.js';
import { normalise } from './engine/typed.js';
import './index.js';

function complain(message: string): void {
  const line = Object.assign(document.createElement('p'), { textContent: message, lang: 'en' });
  line.setAttribute('role', 'alert');
  document.querySelector('main')!.append(line);
}

// Editors that escape an address twice leave `amp;` before each name.
const query = new Map(
  [...new URLSearchParams(location.search)].map(([name, value]) => [name.replace(/^amp;/, ''), value]),
);
const asked = query.get('game') ?? GAME_TAGS[0];
const tag = GAME_TAGS.find((known) => normalise(known) === normalise(asked));
query.delete('game');

if (tag) {
  const table = document.createElement(tag);
  const known = [
    'lang',
    ...Object.keys({ ...GAMES[tag].ruleset.options, ...displaySpecsOf(tag), ...texts }).map(kebabCase),
  ];
  const ignored: string[] = [];
  for (const [name, value] of query) {
    const meant = optionNamed(GAMES[tag].ruleset.options, name) ?? name;
    const attribute = known.find((each) => normalise(each) === normalise(meant));
    if (attribute) table.setAttribute(attribute, value);
    else ignored.push(quote(name));
  }
  document.querySelector('main')!.append(table);
  if (ignored.length) complain(`Ignored: <${tag}> has no attribute ${either(ignored)}.`);
} else {
  complain(`Cannot use game=${quote(asked)}: it must be ${either(GAME_TAGS)}.`);
}
