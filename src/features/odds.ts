import { badArgument, quote } from '../engine/errors.js';
import type { Ruleset } from '../engine/ruleset.js';
import { readSetup, type GivenOptions } from '../engine/setup.js';
import { runWhole, type Sliced } from '../engine/bots/slices.js';
import type { Options } from '../engine/view.js';
import { countsOn, outcomesOf, rollsOf, WHOLE_SUIT } from '../games/dice-cards/rules/odds.js';
import type { DiceCardsOptions } from '../games/dice-cards/rules/options.js';
import type { DiceCardsView } from '../games/dice-cards/rules/view.js';
import { countsOnOpenBox } from '../games/shut-the-box/rules/odds.js';
import type { BoxOptions } from '../games/shut-the-box/rules/options.js';
import type { BoxView } from '../games/shut-the-box/rules/view.js';

export interface Odds {
  /** How many equally likely rolls there are. */
  rolls: number;
  /** How many of them offer each card from the Ace to the King, or let each tile from the 1 up go down. */
  counts: number[];
}

export function hasOdds(ruleset: { id: string }): boolean {
  return ['dice-cards', 'shut-the-box'].includes(ruleset?.id);
}

/** For a game that `hasOdds`, and options that have been read. */
export function* countOdds({ id }: { id: string }, given: Options): Sliced<Odds> {
  const options = given as DiceCardsOptions & BoxOptions;
  const counts =
    id === 'dice-cards' ? countsOn(WHOLE_SUIT, yield* outcomesOf(options)) : countsOnOpenBox(options);
  return { rolls: rollsOf(options), counts };
}

/** The exact odds of a dice game's first roll: on a full suit, or on an open box. */
export function odds<V extends DiceCardsView | BoxView>(
  ruleset: Ruleset<V>,
  options: GivenOptions<V['options']> = {},
): Odds {
  if (!hasOdds(ruleset))
    throw badArgument(
      TypeError,
      `odds is for diceCards and shutTheBox, not ${quote(ruleset?.id ?? ruleset)}.`,
    );
  return runWhole(countOdds(ruleset, readSetup(ruleset, options).options));
}
