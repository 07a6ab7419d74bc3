import type { Game } from '../../engine/game.js';
import type { GameInfo } from '../../engine/game-info.js';
import { readSeed, readSetup, seatsOf, type Setup } from '../../engine/setup.js';
import { normalise, readFreeText } from '../../engine/typed.js';
import type { View } from '../../engine/view.js';
import { today } from './day.js';
import { oldPlaceOf, signatureOf } from './place.js';
import type { RuleAttributes } from './rule-attributes.js';
import type { Place } from './storage-slot.js';
import type { Study } from './study.js';

/** The game that a tag's rule attributes ask for. */
export interface PageSetup<V extends View> {
  setup: Setup<V['options']>;
  seed?: string;
  /** The player's date, if the seed is the daily one. */
  day?: string;
  /** Equal for attributes that come to the same game, however they are spelled. */
  signature: string;
  /** Where the game is stored, if it is. */
  place?: Place;
  /** The game to go on with, if not the one that is `stored`; `undefined` for a new one. */
  choose?(stored: Game<V> | undefined): Game<V> | undefined;
  /** Returns whether it has started another game in place of "Play again". */
  replacesRematch?(): boolean;
  /** Has each game before it starts, to set a position up. */
  prepare?(game: Game<V>, resumed: boolean): Study<V> | undefined;
}

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && !value.trim());
}

export function readPageSetup<V extends View>(
  info: GameInfo<V>,
  { options, seed, script, storageKey }: RuleAttributes,
): PageSetup<V> {
  const players = isBlank(options.players) ? null : options.players;
  const given = readSetup(info, { ...options, players }, isBlank(script) ? null : script);
  const setup = { ...given, seats: seatsOf(given) };
  const text = isBlank(seed) ? undefined : readFreeText(readSeed(seed)) || undefined;
  const day = text && normalise(text) === 'daily' ? today() : undefined;
  const luck = day ? 'daily' : text;
  const key = readFreeText(String(storageKey ?? ''));
  return {
    setup,
    seed: day ? `daily:${day}` : text,
    day,
    signature: JSON.stringify([setup.options, setup.seats, setup.script, luck]),
    ...(key && {
      place: { key, signature: signatureOf(info, setup, luck), old: oldPlaceOf(info, setup, options, luck) },
    }),
  };
}
