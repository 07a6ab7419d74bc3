import { isRecord } from './data.js';
import { refuse } from './errors.js';
import type { GameInfo } from './game-info.js';
import type { Loose } from './options.js';
import { fillSeats, type Players, type Seat } from './seats.js';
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

export function checkSize(name: 'seed' | 'script', text: string): void {
  // No character takes more than three bytes for each unit of its length.
  if (3 * text.length > MOST_BYTES && new Blob([text]).size > MOST_BYTES) {
    refuse(name, text, 'it is larger than 5 MB');
  }
}

export function exampleScript(info: GameInfo): string {
  return info.hasHiddenHands ? '{"deals":[{"hands":[…]}]}' : '{"rolls":[[…]]}';
}

function checkScript(info: GameInfo, given: unknown, options: Options): Script {
  if (!info.readScript) refuse('script', given, 'this game takes none');
  if (!isRecord(given)) refuse('script', given, `it must be an object like ${exampleScript(info)}`);
  const script = info.readScript(given, options);
  checkSize('script', JSON.stringify(script));
  return script;
}

export function seatLimits(info: GameInfo): { min: number; max: number } {
  return info.options.players as { min: number; max: number };
}

/**
 * Fills in what follows from options and seats that have been checked, and checks the script against that.
 * `isWhole` is for a list that has all of a table's seats, as a save's or a form's has.
 */
export function resolveSetup<V extends View>(
  info: GameInfo<V>,
  checked: object,
  seats?: Seat[],
  script?: unknown,
  isWhole?: boolean,
): Setup<V['options']> {
  const declared = checked as Options;
  if (seats) {
    const least = (!isWhole && info.leastNamed) || seatLimits(info).min;
    declared.players = Math.max(seats.length, info.seatsNeeded?.(declared) ?? least);
  }
  const options = info.resolve?.(declared) ?? declared;
  return {
    options,
    ...(script !== undefined && script !== null && { script: checkScript(info, script, options) }),
    ...(seats && { seats: fillSeats(seats, options.players) }),
  };
}

/** Where no seats are named: you, and bots. */
export function seatsOf({ options, seats }: Setup<Options>): Seat[] {
  return seats ?? fillSeats([{}], options.players);
}

export function checkSeed(given: unknown): string {
  if (typeof given !== 'string' && !Number.isFinite(given))
    refuse('seed', given, 'it must be text or a number');
  const seed = String(given);
  checkSize('seed', seed);
  return seed;
}
