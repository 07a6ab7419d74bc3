import type { Ruleset, RulesetParts, State, ViewOf } from './ruleset.js';
import type { Analysis, MoveOf, View } from './view.js';

const PAUSE_MS = 1100;

/** Makes a ruleset of its parts, with a stand-in for each that is left out. `pipworks/kit` checks the parts as well. */
export function defineRuleset<
  S extends State,
  Own extends object,
  V extends View = ViewOf<S> & Own,
  A extends Analysis = Analysis<MoveOf<V>>,
>(parts: RulesetParts<S, Own, NoInfer<V>, NoInfer<A>>): Ruleset<V, A> {
  const ruleset = {
    ...parts,
    rules: parts.rules ?? 1,
    pacing: { pause: () => PAUSE_MS, ...parts.pacing },
    solver: parts.solver ?? (() => import('./bots/search.js').then(({ searchOf }) => searchOf(ruleset))),
  } as unknown as Ruleset<V, A>;
  return ruleset;
}
