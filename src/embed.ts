/** The script of `embed.html`: it turns the page's query into one table, and lets nothing else through. */
import type { LitElement } from 'lit';
import { ALL_MANIFESTS } from './generated/manifests.js';
import { pageLink } from './page/page-link.js';
import { reportTo } from './features/parent-page.js';
import { either, quote } from './engine/errors.js';
import { optionNamed } from './text/options.js';
import { installRepairs } from './text/repairs/install-repairs.js';
import { normalise } from './text/typed.js';
import './generated/tags.js';

installRepairs();

const main = document.querySelector('main')!;

function complain(message: string): void {
  const line = Object.assign(document.createElement('p'), { textContent: message, lang: 'en' });
  line.setAttribute('role', 'alert');
  main.append(line);
}

// The page's link is without what trackers have added. Editors that escape an address twice leave `amp;` before each name.
const query = new Map(
  [...new URL(pageLink(location.href)).searchParams].map(([name, value]) => [
    name.replace(/^amp;/, ''),
    value,
  ]),
);
const TAGS = [
  ...ALL_MANIFESTS.map(({ tag }) => tag),
  ...ALL_MANIFESTS.flatMap(({ otherTags = [] }) => otherTags),
];
const asked = query.get('game') ?? TAGS[0];
const tag = TAGS.find((known) => normalise(known) === normalise(asked));
const origin = query.get('origin');
query.delete('game');
query.delete('origin');

function createTable(name: string): HTMLElement {
  const table = document.createElement(name);
  const options = ALL_MANIFESTS.find((manifest) => manifest.tag === name)?.ruleset.options ?? {};
  const known = ['lang', ...(table.constructor as typeof LitElement).observedAttributes];
  const ignored: string[] = [];
  for (const [given, value] of query) {
    const meant = optionNamed(options, given) ?? given;
    const attribute = known.find((each) => normalise(each) === normalise(meant));
    if (attribute) table.setAttribute(attribute, value);
    else ignored.push(quote(given));
  }
  if (ignored.length) complain(`Ignored: <${name}> has no attribute ${either(ignored)}.`);
  return table;
}

const table = tag && createTable(tag);
if (!table) complain(`Cannot use game=${quote(asked)}: it must be ${either(TAGS)}.`);
if (origin !== undefined && !reportTo(origin, main))
  complain(
    `Cannot use origin=${quote(origin)}: it must be that of the page around the frame, like "https://example.org".`,
  );
if (table) main.prepend(table);
