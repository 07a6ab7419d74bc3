import { isRecord } from './data.js';
import { checkIntact, messageOf, quote, refuse } from './errors.js';
import type { GameInfo } from './game-info.js';
import { readJson } from '../text/json.js';
import { readOptions, type Loose } from './options.js';
import { fillSeats, readPlayers, type Players, type Seat } from './seats.js';
import type { Options, Script, View } from './view.js';

/** Options as `createGame` takes them. */
export type GivenOptions<O extends Options, V extends View = View> = Loose<Omit<O, 'players'>> & {
  players?: Players<V> | null;
};

/** Everything about a game but its luck and its moves, checked and with every default filled in. */
export interface Setup<O extends Options> {
  options: O;
  script?: Script;
  seats?: Seat[];
}

/** Moves are not limited, so that whatever can be played can be restored. What a game starts from is. */
const MOST_BYTES = 5_000_000;

function checkSize(name: 'seed' | 'script', text: string): void {
  // No character takes more than three bytes for each unit of its length.
  if (3 * text.length > MOST_BYTES && new TextEncoder().encode(text).length > MOST_BYTES) {
    refuse(name, text, 'it is larger than 5 MB');
  }
}

function readScript<V extends View>(info: GameInfo<V>, given: unknown, options: V['options']): Script {
  if (!info.readScript) refuse('script', given, 'this game takes none');
  const example = info.hasHiddenHands ? '{"deals":[{"hands":[…]}]}' : '{"rolls":[[…]]}';
  let script = given;
  if (typeof given === 'string') {
    checkSize('script', given);
    try {
      script = readJson(given);
    } catch (error) {
      // What is left of JSON that was cut short has quotes of its own.
      checkIntact('script', given.replace(/(?<=^[‘’“”][[{])(?!.*[}\]][‘’“”′″]$).+/s, ''));
      refuse('script', given, `it must be JSON like ${example} (${messageOf(error)})`);
    }
  }
  if (!isRecord(script)) refuse('script', given, `it must be an object like ${example}`);
  const read = info.readScript(script, options);
  checkSize('script', JSON.stringify(read));
  return read;
}

/** The one list that a game's script may hold. */
export function scriptList(script: Record<string, unknown>, name: keyof Script): unknown[] {
  const other = Object.keys(script).find((key) => key !== name);
  if (other !== undefined) refuse('script', script, `this game takes "${name}", not ${quote(other)}`);
  const list = script[name] ?? [];
  return Array.isArray(list) ? [...list] : refuse('script', script, `"${name}" must be a list`);
}

/** `isWhole` is for a list that has all of a table's seats, as a save's or a form's has. */
export function readSetup<V extends View>(
  info: GameInfo<V>,
  given: unknown,
  script?: unknown,
  isWhole?: boolean,
): Setup<V['options']> {
  const players = isRecord(given) ? readPlayers(given.players) : undefined;
  const seats = Array.isArray(players) ? players : undefined;
  const read = readOptions(
    info.options,
    players === undefined ? given : { ...(given as object), players: seats ? null : players },
    seats?.length,
  );
  const declared = read as unknown as Options;
  const count = info.options.players;
  if (seats && count.type === 'integer') {
    if (seats.length > count.max) {
      refuse(
        'players',
        (given as Options).players,
        `that is ${seats.length} seats, and this game has ${count.max} at most`,
      );
    }
    const least = (!isWhole && info.leastNamed) || count.min;
    declared.players = Math.max(seats.length, info.seatsNeeded?.(declared) ?? least);
  }
  const options = info.resolve?.(declared) ?? declared;
  return {
    options,
    ...(script !== undefined && script !== null && { script: readScript(info, script, options) }),
    ...(seats && { seats: fillSeats(seats, options.players) }),
  };
}

/** Where no seats are named: you, and bots. */
export function seatsOf({ options, seats }: Setup<Options>): Seat[] {
  return seats ?? fillSeats([{}], options.players);
}

export function readSeed(given: unknown): string {
  if (typeof given !== 'string' && !Number.isFinite(given))
    refuse('seed', given, 'it must be text or a number');
  const seed = String(given);
  checkSize('seed', seed);
  return seed;
}
