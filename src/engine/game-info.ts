import type { OptionSpecs } from './options.js';
import type { Options, Script, View } from './view.js';

/** What can be known of a game without its rules: enough to draw it, and to check a set-up for it. `RulesetParts` explains each. */
export interface GameInfo<V extends View = View> {
  /** The name that saves and events carry. */
  readonly id: string;
  /** @internal */
  readonly options: OptionSpecs;
  /** @internal */
  readonly hasHiddenHands?: boolean;
  /** @internal */
  resolve?(options: Options): V['options'];
  /** @internal */
  seatsNeeded?(options: object): number;
  /** @internal */
  readonly leastNamed?: number;
  /** @internal */
  hasTeams?(options: V['options']): boolean;
  /** @internal */
  isLowBest?(options: V['options']): boolean;
  /** @internal */
  readScript?(script: Record<string, unknown>, options: V['options']): Script;
}
