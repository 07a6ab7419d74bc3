import type { GameInfo } from '../engine/game-info.js';
import { checkSeed, seatsOf, type Setup } from '../engine/setup.js';
import { setupAtHand } from '../text/plain.js';
import { normalise, readFreeText } from '../text/typed.js';
import type { View } from '../engine/view.js';

export const DAILY = 'daily';

/** A tag's rule attributes, as they were given. */
export interface RuleAttributes {
  options: Record<string, unknown>;
  seed?: unknown;
  script?: unknown;
  storageKey?: unknown;
}

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && !value.trim());
}

/** What the attributes come to. `luck` is the seed, and `DAILY` however that was spelled. */
export function readPageRules<V extends View>(
  info: GameInfo<V>,
  { options, seed, script }: RuleAttributes,
): { setup: Setup<V['options']>; luck?: string } {
  const players = isBlank(options.players) ? null : options.players;
  const given = setupAtHand(info, { ...options, players }, isBlank(script) ? null : script);
  const text = isBlank(seed) ? undefined : readFreeText(checkSeed(seed)) || undefined;
  return {
    setup: { ...given, seats: seatsOf(given) },
    luck: text && normalise(text) === DAILY ? DAILY : text,
  };
}
