import type { OptionSpecs } from './options.js';
import type { Options, Script, View } from './view.js';

/** What can be known of a game without its rules: enough to draw it, and to check a set-up for it. */
export interface GameInfo<V extends View = View> {
  /** The name that saves and events carry. */
  readonly id: string;
  /** @internal */
  readonly options: OptionSpecs;
  /** @internal Whether seats hold pieces that the others may not see. Such a game's rounds are called hands. */
  readonly hasHiddenHands?: boolean;
  /** @internal Fills in the options that follow from others, and refuses impossible mixes. */
  resolve?(options: Options): V['options'];
  /** @internal The fewest seats that these options need, where that is more than the declared least. */
  seatsNeeded?(options: object): number;
  /** @internal Whether seats that face each other are partners. */
  hasTeams?(options: V['options']): boolean;
  /** @internal Checks a script against the options, and returns it in its stored form. */
  readScript(script: Record<string, unknown>, options: V['options']): Script;
}
