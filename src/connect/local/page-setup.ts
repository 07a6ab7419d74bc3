import type { GameInfo } from '../../engine/game-info.js';
import { normalise, readOption, type OptionSpec } from '../../engine/options.js';
import { readSeed, readSetup, seatsOf, type Setup } from '../../engine/setup.js';
import type { View } from '../../engine/view.js';

/** A tag's rule attributes, as they were given. */
export interface RuleAttributes {
  options: Record<string, unknown>;
  seed?: unknown;
  script?: unknown;
  storageKey?: unknown;
}

/** The game that those ask for. */
export interface PageSetup<V extends View> {
  setup: Setup<V['options']>;
  seed?: string;
  /** The UTC date, if the seed is the daily one. */
  day?: string;
  /** Equal for attributes that come to the same game, however they are spelled. */
  signature: string;
  /** Names the stored game, so it is part of the save format. It counts only what the page wrote, not a release's defaults. */
  storageSignature: string;
}

function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && !value.trim());
}

/** A word such as `all` may come to stand for more, and the stored game must keep its name. */
function storedValue(name: string, spec: OptionSpec, given: unknown, resolved: unknown): unknown {
  if (spec.type !== 'list') return resolved;
  const named = readOption(name, spec, given) as string[];
  const { firstValues } = spec;
  if (!firstValues) return named;
  return (resolved as string[]).filter((value) => named.includes(value) || firstValues.includes(value));
}

export function readPageSetup<V extends View>(
  info: GameInfo<V>,
  { options, seed, script }: RuleAttributes,
): PageSetup<V> {
  const players = isBlank(options.players) ? null : options.players;
  const read = readSetup(info, { ...options, players }, isBlank(script) ? null : script);
  const setup = { ...read, seats: seatsOf(read) };
  const text = isBlank(seed) ? undefined : readSeed(seed).trim();
  const day = text && normalise(text) === 'daily' ? new Date().toISOString().slice(0, 10) : undefined;
  const luck = day ? 'daily' : text;
  const stated = Object.entries(read.options)
    .filter(([name]) => options[name] !== undefined && options[name] !== null)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, value]) => [name, storedValue(name, info.options[name], options[name], value)]);
  return {
    setup,
    seed: day ? `daily:${day}` : text,
    day,
    signature: JSON.stringify([setup.options, setup.seats, setup.script, luck]),
    storageSignature: JSON.stringify([stated, read.seats, read.script, luck]),
  };
}
