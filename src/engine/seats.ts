import { isRecord } from './data.js';
import { refuse } from './errors.js';
import { normalise } from './options.js';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** Who sits in a seat: a bot if it has a level, else a person. A person without a name is "you". */
export interface Seat {
  name?: string;
  bot?: Level;
}

/** A count, a list as text (`"Ana, bot:hard"`), or an array of names or seats. */
export type Players = number | string | readonly (string | Seat)[];

const MOST_SEATS = 12;
export const LONGEST_NAME = 60;

function readLevel(word: unknown, given: unknown): Level {
  return (
    LEVELS.find((level) => typeof word === 'string' && level === normalise(word)) ??
    refuse('players', given, 'a bot must be bot, bot:easy, bot:medium or bot:hard')
  );
}

function readName(name: unknown, given: unknown): Seat {
  if (typeof name !== 'string') refuse('players', given, 'a name must be text');
  const text = name.trim();
  const length = [...text].length;
  if (length > LONGEST_NAME) {
    refuse('players', given, `a name may have ${LONGEST_NAME} characters at most, and one has ${length}`);
  }
  return text && text.toLowerCase() !== 'you' ? { name: text } : {};
}

function readSeat(item: unknown, given: unknown): Seat {
  if (isRecord(item)) {
    const seat = readName(item.name ?? '', given);
    return item.bot === undefined || item.bot === null ? seat : { ...seat, bot: readLevel(item.bot, given) };
  }
  const bot = typeof item === 'string' && /^bot(?:\s*:(.*)|[\s-]+(easy|medium|hard))?$/is.exec(item.trim());
  return bot ? { bot: readLevel(bot[1] ?? bot[2] ?? 'medium', given) } : readName(item, given);
}

function splitSeats(text: string): unknown {
  if (!text.trim().startsWith('[')) return text.split(/[,;\n，；、]/).filter((item) => item.trim());
  try {
    return JSON.parse(text);
  } catch {
    return refuse('players', text, 'it starts like a JSON list but is not one');
  }
}

/** The seats that `players` names, or `undefined` where it is only a count. */
export function readSeats(given: unknown): Seat[] | undefined {
  if (given === undefined || given === null || typeof given === 'number') return undefined;
  if (typeof given === 'string' && /^[+-]?[\d.]+$/.test(normalise(given))) return undefined;
  const items = typeof given === 'string' ? splitSeats(given) : given;
  if (!Array.isArray(items) || items.length === 0) {
    refuse('players', given, 'it must be a number of seats, or a list such as "Ana, Ben, bot:hard"');
  }
  if (items.length > MOST_SEATS) {
    refuse('players', given, `no table has more than ${MOST_SEATS} seats, and that is ${items.length}`);
  }
  return Array.from(items, (item) => readSeat(item, given));
}

/** Medium bots take the seats that are left. */
export function fillSeats(seats: readonly Seat[], count: number): Seat[] {
  return Array.from({ length: count }, (_, index) => seats[index] ?? { bot: 'medium' });
}

/** The seats that people hold. */
export function peopleIn(seats: readonly Seat[]): number[] {
  return seats.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
}
