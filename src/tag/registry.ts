import type { Ruleset } from '../engine/ruleset.js';
import type { View } from '../engine/view.js';
import type { Definition } from '../table/model/definition.js';

export interface Registered extends Definition<View> {
  ruleset: Ruleset;
}

interface Registry {
  /** By tag, in the order in which they were defined. */
  games: Record<string, Registered>;
  watchers: Set<() => void>;
}

/** It is kept on the global object, as a game made with the kit may bring a copy of this module of its own. */
const shared = globalThis as Record<symbol, Registry | undefined>;
const KEY = Symbol.for('pipworks.games');
shared[KEY] ??= { games: {}, watchers: new Set() };

export const registry = shared[KEY];
