import { quote, SetupError } from '../../../engine/errors.js';
import { optionNamed, readOption } from '../../../text/options.js';
import { seatsOf } from '../../../engine/setup.js';
import { readSetup } from '../../../text/setup.js';
import { displaySpecsOf, GAMES } from '../../catalogue.js';
import { pack, unpack } from '../../../page/packed.js';
import { pageLink, valueIn } from '../../../page/page-link.js';
import { draftOf } from '../../../table/model/draft.js';
import type { Attributes } from '../../../table/model/written.js';
import type { Variant } from './variant.js';

/** A variant as a link. */

const NAME = 'pipworks-lab';

type Link = [tag: string, ...attributes: Attributes];

function readPacked(value: string): Link {
  try {
    const [tag, ...attributes] = unpack(value) as Link;
    return [String(tag), ...new URLSearchParams(attributes)];
  } catch {
    throw new SetupError('It seems to have been cut short.', 'link');
  }
}

/** A link may also be `#pipworks-lab=TAG&name=value`. A tag starts with a small letter, and a packed list with "W". */
function isSpelledOut(value: string): boolean {
  return /^[a-z]/.test(value);
}

function readSpelledOut(href: string, tag: string): Link {
  const { hash } = new URL(pageLink(href));
  const [, ...attributes] = new URLSearchParams(hash.slice(hash.indexOf(NAME)).replaceAll('&amp;', '&'));
  return [tag, ...attributes];
}

function withoutLink(href: string): string {
  const value = valueIn(href, NAME);
  if (value === undefined) return href;
  const [, page, hash] = /^([^#]*)(.*)$/s.exec(href)!;
  const ours = isSpelledOut(value) ? /(?<=[#?&;])pipworks-lab.*/s : /(?<=[#?&;])pipworks-l[^?&#]*[?&]?/;
  return page + hash.replace(ours, '').replace(/[#?&]+$/, '');
}

/** It is all after the `#`, so no server sees it. */
export function linkTo(href: string, tag: string, attributes: Attributes): string {
  return pageLink(withoutLink(href), `${NAME}=${pack([tag, ...attributes])}`);
}

/** Takes the variant out of a window's address, unheard by the page's router. */
export function removeLink({ location, history }: Window): void {
  const rest = withoutLink(location.href);
  if (rest !== location.href) history.replaceState(history.state, '', rest);
}

/**
 * The variant in an address, if it has one.
 * @throws SetupError if the link has been cut, or edited into something that cannot be played.
 */
export function variantIn(href: string): Variant | undefined {
  const value = valueIn(href, NAME);
  if (value === undefined) return undefined;
  const [tag, ...attributes] = isSpelledOut(value) ? readSpelledOut(href, value) : readPacked(value);
  if (!Object.hasOwn(GAMES, tag)) throw new SetupError(`There is no game ${quote(tag)} here.`, 'game');
  const { ruleset } = GAMES[tag];
  const specs = displaySpecsOf(tag);
  const { heading = '', ...rest } = Object.fromEntries(attributes);
  const given = Object.entries(rest);
  const setup = readSetup(ruleset, Object.fromEntries(given.filter(([name]) => !optionNamed(specs, name))));
  const looks = given.flatMap(([spelling, text]) => {
    const name = optionNamed(specs, spelling);
    return name ? [[name, readOption(name, specs[name], text)]] : [];
  });
  const seats = seatsOf(setup);
  const rules = draftOf(ruleset, setup.options, seats);
  return { tag, name: heading, rules, seats, displayOptions: Object.fromEntries(looks) };
}
