import { same } from '../engine/data.js';
import type { GameInfo } from '../engine/game-info.js';
import { seatsOf, type Setup } from '../engine/setup.js';
import { setupAtHand } from '../text/plain.js';
import type { Options } from '../engine/view.js';

export type Values = Record<string, unknown>;

/** Whether a tag with only these options has the rules of `setup`. */
export function comesTo(info: GameInfo, values: object, setup: Setup<Options>): boolean {
  try {
    return same(setupAtHand(info, values).options, setup.options);
  } catch {
    return false;
  }
}

export function sorted(values: Values): [string, unknown][] {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1));
}

/** The fewest options that come to these rules. A list goes by a word such as `all` where it can, as that may grow. */
export function plainest(info: GameInfo, setup: Setup<Options>): Values {
  const values: Values = { ...setup.options };
  for (const [name, { type, aliases = {} }] of Object.entries(info.options)) {
    const shorter = [undefined, ...(type === 'list' ? Object.keys(aliases) : [])].filter((value) =>
      comesTo(info, { ...values, [name]: value }, setup),
    );
    if (shorter.length) values[name] = shorter[0];
  }
  return values;
}

/** The same for every spelling of one game, and in a release with more options. It is part of the save format. */
export function signatureOf(info: GameInfo, setup: Setup<Options>, luck?: string): string {
  return JSON.stringify([sorted(plainest(info, setup)), seatsOf(setup), setup.script, luck]);
}
