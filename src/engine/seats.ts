import { isRecord, range } from './data.js';
import { refuse } from './errors.js';
import type { Random } from './random.js';
import type { MoveOf, View } from './view.js';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** Who sits in a seat: a bot if it has a level, else a person. A person without a name is "you". */
export interface Seat {
  name?: string;
  bot?: Level;
}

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
export const MOST_SEATS = 12;
export const BOT_FORMS = 'a bot must be bot, bot:easy, bot:medium or bot:hard';

function checkSeat(given: unknown, wrong: (reason: string) => never): Seat {
  const name = isRecord(given) && (given.name ?? '');
  if (typeof name !== 'string') wrong('a name must be text');
  const { bot } = given as BotSeat | Seat;
  const text = name.trim();
  const length = [...text].length;
  if (length > LONGEST_NAME)
    wrong(`a name may have ${LONGEST_NAME} characters at most, and one has ${length}`);
  const seat: Seat = text && text.toLowerCase() !== 'you' ? { name: text } : {};
  if (typeof bot === 'function') {
    seat.bot = 'medium';
    ownBots.set(seat, bot);
  } else if (bot !== undefined && bot !== null) {
    seat.bot = LEVELS.find((level) => level === bot) ?? wrong(BOT_FORMS);
  }
  return seat;
}

/** Checks a list of `Seat` or `BotSeat` for a game with `most` seats. A refusal quotes what it was `written` as. */
export function checkSeats(given: unknown, most = MOST_SEATS, written = given): Seat[] {
  const wrong = (reason: string): never => refuse('players', written, reason);
  if (!Array.isArray(given) || !given.length)
    return wrong('it must be a number of seats, or a list such as "Ana, Ben, bot:hard"');
  if (given.length > MOST_SEATS) wrong(`no table has more than ${MOST_SEATS} seats`);
  const seats = [...given].map((seat) => checkSeat(seat, wrong));
  if (seats.length > most) wrong(`that is ${seats.length} seats, and this game has ${most} at most`);
  return seats;
}

/** Medium bots take the seats that are left. */
export function fillSeats(seats: readonly Seat[], count: number): Seat[] {
  return range(count).map((index) => seats[index] ?? { bot: 'medium' });
}

/** The seats that people hold. */
export function peopleIn(seats: readonly Seat[]): number[] {
  return seats.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
}
