import type { Game } from '../../engine/game.js';
import type { GameInfo } from '../../engine/game-info.js';
import { onDemand } from '../../engine/on-demand.js';
import type { Setup } from '../../engine/setup.js';
import { readFreeText } from '../../text/typed.js';
import type { View } from '../../engine/view.js';
import { DAILY, readPageRules, type RuleAttributes } from '../page-rules.js';
import { today } from './day.js';
import * as storagePart from './storage.part.js';
import type { StorageKey } from './storage-key.js';
import type { Study } from './study.js';

/** All that a table needs only with a `storage-key`. */
export const storing = onDemand(storagePart, ({ values }) => String(values.storageKey ?? ''));

/** The game that a tag's rule attributes ask for. */
export interface PageSetup<V extends View> {
  setup: Setup<V['options']>;
  seed?: string;
  /** The player's date, if the seed is the daily one. */
  day?: string;
  /** Equal for attributes that come to the same game, however they are spelled. */
  signature: string;
  /** Where the game is stored, if it is. */
  storageKey?: StorageKey;
  /** The game to go on with, if not the one that is `stored`; `undefined` for a new one. */
  choose?(stored: Game<V> | undefined): Game<V> | undefined;
  /** Returns whether it has started another game in place of "Play again". */
  replacesRematch?(): boolean;
  /** Has each game before it starts, to set a position up. */
  prepare?(game: Game<V>, resumed: boolean): Study<V> | undefined;
}

export function readPageSetup<V extends View>(info: GameInfo<V>, attributes: RuleAttributes): PageSetup<V> {
  const { setup, luck } = readPageRules(info, attributes);
  const day = luck === DAILY ? today() : undefined;
  const key = readFreeText(String(attributes.storageKey ?? ''));
  return {
    setup,
    seed: day ? `daily:${day}` : luck,
    day,
    signature: JSON.stringify([setup.options, setup.seats, setup.script, luck]),
    ...(key && {
      storageKey: {
        key,
        signature: storing.module!.signatureOf(info, setup, luck),
        source: { options: attributes.options, setup, luck },
      },
    }),
  };
}
