import { badArgument, quote } from './errors.js';
import type { Ruleset } from './ruleset.js';

export function isRuleset(value: unknown): value is Ruleset {
  const { machine, pacing, solver } = (value ?? {}) as Partial<Ruleset>;
  return !!(machine && pacing && solver);
}

export function checkRuleset(value: unknown): void {
  if (!isRuleset(value))
    throw badArgument(
      TypeError,
      `Expected a ruleset such as dominoes, or one from defineRuleset in pipworks/kit, not ${quote(value)}.`,
    );
}
