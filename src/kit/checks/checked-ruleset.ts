import { defineRuleset } from '../../engine/define-ruleset.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { checkedBot, checkedSolver } from './checked-bots.js';
import { checkedMachine } from './checked-machine.js';

/** A ruleset whose chart and bots cannot run for good, wherever it is used. `parts` have the right shape. */
export function checkedRuleset(parts: Ruleset): Ruleset {
  const { id, machine, easy, medium, solver } = parts;
  const ruleset: Ruleset = defineRuleset({
    ...parts,
    machine: checkedMachine(id, machine),
    ...(easy && { easy: checkedBot(parts, 'easy', easy.bind(parts)) }),
    ...(medium && { medium: checkedBot(parts, 'medium', medium.bind(parts)) }),
  } as never);
  return { ...ruleset, solver: checkedSolver(parts, ruleset.solver.bind(ruleset), !!solver) };
}
