import { isRecord } from '../engine/data.js';
import { refuse } from '../engine/errors.js';
import { checkSeats, type Seat } from '../engine/seats.js';
import { checkIntact, checkLength, ESCAPED_TWICE } from './checks.js';
import { isLikeJson, readJson } from './json.js';
import { readSeatList } from './seat-list.js';
import { levelIn } from './seat-words.js';
import { normalise, tidy } from './typed.js';

const ESCAPED_LETTER = /&([a-z](acute|grave|uml|tilde|circ|cedil|ring|slash)|szlig);/i;

function readText(given: string): unknown {
  checkLength('players', given);
  const text = tidy(given);
  // One name may well begin with an apostrophe.
  if (!/^['‘’]\p{L}.*[^,;]$/u.test(text)) checkIntact('players', given);
  if (/^[+-]?[\d.]+$/.test(normalise(text))) return given;
  if (ESCAPED_LETTER.test(text)) refuse('players', given, ESCAPED_TWICE);
  if (!isLikeJson(given)) return readSeatList(text, given);
  try {
    return readJson(given);
  } catch {
    return refuse('players', given, 'it starts like a JSON list but is not one');
  }
}

/** A list may hold what visitors call themselves, so only `bot` and `bot:level` are bots. In an object, a name is always a name. */
function readSeat(item: unknown): unknown {
  if (typeof item === 'function') return { bot: item };
  if (typeof item === 'string') {
    const asBot = /^bot\s*(?::(.*))?$/is.exec(item.trim());
    return asBot ? readSeat({ bot: asBot[1] ?? 'medium' }) : { name: item };
  }
  if (!isRecord(item) || typeof item.bot !== 'string') return item;
  return { ...item, bot: levelIn(item.bot) ?? item.bot };
}

/** The seats that `players` names, of `most` at most. Where it is only a count, that, to be read as any option is. */
export function readPlayers(given: unknown, most?: number): Seat[] | number | string | undefined {
  if (given === undefined || given === null) return undefined;
  const items = typeof given === 'string' ? readText(given) : given;
  if (typeof items === 'number' || typeof items === 'string') return items;
  return checkSeats(Array.isArray(items) ? items.map(readSeat) : items, most, given);
}
