import { isRecord } from './data.js';
import { messageOf, refuse } from './errors.js';
import { readOptions, type Loose } from './options.js';
import type { Options, Ruleset, Script, View } from './ruleset.js';
import { fillSeats, readSeats, type Players, type Seat } from './seats.js';

/** Options as `createGame` takes them. */
export type GivenOptions<O extends Options> = Loose<Omit<O, 'players'>> & { players?: Players | null };

/** Everything about a game but its luck and its moves, checked and with every default filled in. */
export interface Setup<O extends Options> {
  options: O;
  script?: Script;
  seats?: Seat[];
}

function readScript<V extends View>(ruleset: Ruleset<V>, given: unknown, options: V['options']): Script {
  let script = given;
  if (typeof given === 'string') {
    try {
      script = JSON.parse(given.trim());
    } catch (error) {
      refuse('script', given, `it must be JSON (${messageOf(error)})`);
    }
  }
  if (!isRecord(script)) refuse('script', given, 'it must be an object with "rolls" or "deals"');
  return ruleset.readScript(script, options);
}

/** The one list that a game's script may hold. */
export function scriptList(script: Record<string, unknown>, name: keyof Script): unknown[] {
  const other = Object.keys(script).find((key) => key !== name);
  if (other !== undefined) refuse('script', script, `this game takes "${name}", not "${other}"`);
  const list = script[name] ?? [];
  return Array.isArray(list) ? Array.from(list) : refuse('script', script, `"${name}" must be a list`);
}

export function readSetup<V extends View>(
  ruleset: Ruleset<V>,
  given: unknown,
  script?: unknown,
): Setup<V['options']> {
  const seats = isRecord(given) ? readSeats(given.players) : undefined;
  const read = readOptions(ruleset.options, seats ? { ...(given as object), players: null } : given);
  const declared = read as unknown as Options;
  const count = ruleset.options.players;
  if (seats && count.type === 'integer') {
    if (seats.length > count.max) {
      const players = (given as Options).players;
      refuse('players', players, `that is ${seats.length} seats, and this game has ${count.max} at most`);
    }
    declared.players = Math.max(seats.length, ruleset.seatsNeeded?.(declared) ?? count.min);
  }
  const options = ruleset.resolve?.(declared) ?? declared;
  return {
    options,
    ...(script !== undefined && script !== null && { script: readScript(ruleset, script, options) }),
    ...(seats && { seats: fillSeats(seats, options.players) }),
  };
}

export function readSeed(given: unknown): string {
  if (typeof given === 'string' || Number.isFinite(given)) return String(given);
  return refuse('seed', given, 'it must be text or a number');
}
