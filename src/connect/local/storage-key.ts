import { deriveSeed } from '../../engine/random.js';
import type { Setup } from '../../engine/setup.js';
import type { Options } from '../../engine/view.js';

/** Which stored game is a table's. Its name is made of `key` and `signature`, so they are part of the save format. */
export interface StorageKey {
  key: string;
  signature: string;
  /** What the signature stands for. */
  source: {
    /** As the page gave them. */
    options: Record<string, unknown>;
    setup: Setup<Options>;
    luck?: string;
    /** The JSON of the moves that set a position up. */
    moves?: string;
    /** A challenge's `PageSetup.signature`. */
    challenge?: string;
  };
}

export function storageNameOf(ruleset: string, { key, signature }: StorageKey): string {
  return `pipworks:${key}:${deriveSeed(signature, ruleset).slice(0, 16)}`;
}
