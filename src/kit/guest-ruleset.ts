import { defineRuleset } from '../engine/define-ruleset.js';
import type { Ruleset } from '../engine/ruleset.js';
import { guestBot, guestSolver } from './guest-bots.js';
import { guestMachine } from './guest-machine.js';

/** A ruleset whose chart and bots cannot run for good, wherever it is used. `parts` have the right shape. */
export function guestRuleset(parts: Ruleset): Ruleset {
  const { id, machine, easy, medium, solver } = parts;
  const ruleset: Ruleset = defineRuleset({
    ...parts,
    machine: guestMachine(id, machine),
    ...(easy && { easy: guestBot(parts, 'easy', easy.bind(parts)) }),
    ...(medium && { medium: guestBot(parts, 'medium', medium.bind(parts)) }),
  } as never);
  return { ...ruleset, solver: guestSolver(parts, ruleset.solver.bind(ruleset), !!solver) };
}
