import { isRecord, range } from './data.js';
import { checkIntact, checkLength, refuse } from './errors.js';
import { readJson } from '../text/json.js';
import type { Random } from './random.js';
import { BOT_FORMS, MOST_SEATS, readSeatList } from '../text/seat-list.js';
import { levelIn, type Level, type Seat } from '../text/seat-words.js';
import { normalise, QUOTES, tidy } from '../text/typed.js';
import type { MoveOf, View } from './view.js';

export { LEVELS, type Level, type Seat } from '../text/seat-words.js';

/**
 * A bot of your own. `random()` gives a number from 0 up to 1, which follows from the seed and tells nothing of the deal.
 * `signal` is aborted once the answer is no longer wanted.
 */
export type Bot<V extends View = View> = (
  view: V,
  tools: { random: Random & (() => number); signal: AbortSignal },
) => MoveOf<V> | PromiseLike<MoveOf<V>>;

export interface BotSeat<V extends View = View> {
  name?: string;
  bot: Bot<V>;
}

/** A count, a list as text (`"Ana, bot:hard"`), or an array of names or seats. */
export type Players<V extends View = View> = number | string | readonly (string | Seat | BotSeat<V>)[];

/** A function's seat is a medium bot's to all that stores or shows it. */
export const ownBots = new WeakMap<Seat, Bot>();

export const LONGEST_NAME = 60;

function readName(name: unknown, given: unknown): Seat {
  if (typeof name !== 'string') refuse('players', given, 'a name must be text');
  const text = name.trim();
  const length = [...text].length;
  if (length > LONGEST_NAME) {
    refuse('players', given, `a name may have ${LONGEST_NAME} characters at most, and one has ${length}`);
  }
  return text && text.toLowerCase() !== 'you' ? { name: text } : {};
}

/** A list may hold what visitors call themselves, so only `bot` and `bot:level` are bots. In an object, a name is always a name. */
function readSeat(item: unknown, given: unknown): Seat {
  if (typeof item === 'function') return readSeat({ bot: item }, given);
  if (isRecord(item)) {
    const seat = readName(item.name ?? '', given);
    if (item.bot === undefined || item.bot === null) return seat;
    if (typeof item.bot === 'function') {
      const own: Seat = { ...seat, bot: 'medium' };
      ownBots.set(own, item.bot as Bot);
      return own;
    }
    const bot: Level | undefined = typeof item.bot === 'string' ? levelIn(item.bot) : undefined;
    return { ...seat, bot: bot ?? refuse('players', given, BOT_FORMS) };
  }
  const seat = readName(item, given);
  const asBot = /^bot\s*(?::(.*))?$/is.exec(seat.name ?? '');
  return asBot ? readSeat({ bot: asBot[1] ?? 'medium' }, given) : seat;
}

const LIKE_JSON = new RegExp(`^[${QUOTES}]?\\[`);

const ESCAPED_LETTER = /&([a-z](acute|grave|uml|tilde|circ|cedil|ring|slash)|szlig);/i;

function readText(given: string): unknown {
  checkLength('players', given);
  const text = tidy(given);
  // One name may well begin with an apostrophe.
  if (!/^['‘’]\p{L}.*[^,;]$/u.test(text)) checkIntact('players', given);
  if (/^[+-]?[\d.]+$/.test(normalise(text))) return given;
  if (ESCAPED_LETTER.test(text)) refuse('players', given, 'it is HTML that has been escaped twice');
  if (!LIKE_JSON.test(text)) return readSeatList(text, given);
  try {
    return readJson(given);
  } catch {
    return refuse('players', given, 'it starts like a JSON list but is not one');
  }
}

/** The seats that `players` names. Where it is only a count, that, for the game to check. */
export function readPlayers(given: unknown): Seat[] | number | string | undefined {
  if (given === undefined || given === null) return undefined;
  const items = typeof given === 'string' ? readText(given) : given;
  if (typeof items === 'number' || typeof items === 'string') return items;
  if (!Array.isArray(items) || items.length === 0) {
    refuse('players', given, 'it must be a number of seats, or a list such as "Ana, Ben, bot:hard"');
  }
  if (items.length > MOST_SEATS) refuse('players', given, `no table has more than ${MOST_SEATS} seats`);
  return [...items].map((item) => readSeat(item, given));
}

/** Medium bots take the seats that are left. */
export function fillSeats(seats: readonly Seat[], count: number): Seat[] {
  return range(count).map((index) => seats[index] ?? { bot: 'medium' });
}

/** The seats that people hold. */
export function peopleIn(seats: readonly Seat[]): number[] {
  return seats.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
}
