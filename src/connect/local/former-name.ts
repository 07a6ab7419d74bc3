import type { Seat } from '../../engine/seats.js';
import type { RuleAttributes } from './rule-attributes.js';

/**
 * A stored game is named after the page's attributes, as they are read. Release 4b44f06 took `players="three"` for a
 * name, and curly quotes for part of a seed or a key, so what it stored for such a page is found by reading as it did.
 */

function formerSeat(item: unknown): unknown {
  if (typeof item !== 'string') return item;
  return /^bot(\s*:.*|[\s-]+(easy|medium|hard))?$/is.test(item.trim())
    ? item
    : ({ name: item } satisfies Seat);
}

function formerPlayers(given: unknown): unknown {
  if (typeof given !== 'string') return Array.isArray(given) ? given.map(formerSeat) : given;
  if (/^[\s"'‘’“”+\d.]*$/.test(given.normalize('NFKC'))) return given;
  const isJson = given.trim().startsWith('[');
  return formerPlayers(
    isJson ? JSON.parse(given) : given.split(/[,;\n，；、]/).filter((item) => item.trim()),
  );
}

/** @throws if that release could not have read them. */
export function asFormerlyRead({ options, ...others }: RuleAttributes): RuleAttributes {
  return { ...others, options: { ...options, players: formerPlayers(options.players) } };
}
