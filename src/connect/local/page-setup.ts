import type { Game } from '../../engine/game.js';
import type { GameInfo } from '../../engine/game-info.js';
import { readOption, type OptionSpec } from '../../engine/options.js';
import { readSeed, readSetup, seatsOf, type Setup } from '../../engine/setup.js';
import { normalise, readFreeText } from '../../engine/typed.js';
import type { View } from '../../engine/view.js';
import { asFormerlyRead } from './former-name.js';
import type { RuleAttributes } from './rule-attributes.js';
import type { Place } from './storage-slot.js';
import type { Study } from './study.js';

/** The game that a tag's rule attributes ask for. */
export interface PageSetup<V extends View> {
  setup: Setup<V['options']>;
  seed?: string;
  /** The UTC date, if the seed is the daily one. */
  day?: string;
  /** Equal for attributes that come to the same game, however they are spelled. */
  signature: string;
  /** Where the game is stored, if it is. */
  place?: Place;
  /** Where the first release would have stored it, if that is elsewhere. */
  formerPlace?: Place;
  /** Has each game before it starts, to set a position up. */
  prepare?(game: Game<V>, resumed: boolean): Study<V> | undefined;
}

export function isBlank(value: unknown): boolean {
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

function read<V extends View>(
  info: GameInfo<V>,
  { options, seed, script, storageKey }: RuleAttributes,
  readText: (text: string) => string,
): PageSetup<V> {
  const players = isBlank(options.players) ? null : options.players;
  const given = readSetup(info, { ...options, players }, isBlank(script) ? null : script);
  const setup = { ...given, seats: seatsOf(given) };
  const text = isBlank(seed) ? undefined : readText(readSeed(seed)) || undefined;
  const day = text && normalise(text) === 'daily' ? new Date().toISOString().slice(0, 10) : undefined;
  const luck = day ? 'daily' : text;
  const key = readText(String(storageKey ?? ''));
  const stated = Object.entries(given.options)
    .filter(([name]) => options[name] !== undefined && options[name] !== null)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, value]) => [name, storedValue(name, info.options[name], options[name], value)]);
  return {
    setup,
    seed: day ? `daily:${day}` : text,
    day,
    signature: JSON.stringify([setup.options, setup.seats, setup.script, luck]),
    ...(key && { place: { key, signature: JSON.stringify([stated, given.seats, given.script, luck]) } }),
  };
}

export function readPageSetup<V extends View>(info: GameInfo<V>, attributes: RuleAttributes): PageSetup<V> {
  const page = read(info, attributes, readFreeText);
  try {
    const former = page.place && read(info, asFormerlyRead(attributes), (text) => text.trim()).place;
    if (JSON.stringify(former) !== JSON.stringify(page.place)) page.formerPlace = former;
  } catch {
    // That release refused these attributes, and so stored nothing.
  }
  return page;
}
