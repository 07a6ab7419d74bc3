import { normalise } from '../../engine/options.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { readSeed, readSetup, seatsOf, type Setup } from '../../engine/setup.js';
import type { View } from '../../engine/view.js';

/** The game that a page's rule attributes ask for. */
export interface PageSetup<V extends View> {
  setup: Setup<V['options']>;
  seed?: string;
  /** The UTC date, if the seed is the daily one. */
  day?: string;
  /** Equal for attributes that come to the same game, however they are spelled. */
  signature: string;
  /** Like the signature, but only of what the page wrote: a later release's new defaults leave it as it is. */
  written: string;
}

function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && !value.trim());
}

export function readPageSetup<V extends View>(
  ruleset: Ruleset<V>,
  options: Record<string, unknown>,
  given: { seed?: unknown; script?: unknown },
): PageSetup<V> {
  const players = isBlank(options.players) ? null : options.players;
  const read = readSetup(ruleset, { ...options, players }, isBlank(given.script) ? null : given.script);
  const setup = { ...read, seats: seatsOf(read) };
  const text = isBlank(given.seed) ? undefined : readSeed(given.seed).trim();
  const day = text && normalise(text) === 'daily' ? new Date().toISOString().slice(0, 10) : undefined;
  const luck = day ? 'daily' : text;
  const stated = Object.entries(read.options)
    .filter(([name]) => options[name] !== undefined && options[name] !== null)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    setup,
    seed: day ? `daily:${day}` : text,
    day,
    signature: JSON.stringify([setup.options, setup.seats, setup.script, luck]),
    written: JSON.stringify([stated, read.seats, read.script, luck]),
  };
}
