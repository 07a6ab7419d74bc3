import { mayHaveScript, onDemand } from '../../engine/on-demand.js';
import type { Script } from '../../engine/view.js';
import * as rollsPart from './read-rolls.part.js';

const rolls = /* @__PURE__ */ onDemand(rollsPart, mayHaveScript);

/** For a ruleset's `readScript`: checks a script of rolls, each of one of the given `sizes`. */
export function readRolls(script: Record<string, unknown>, sizes: readonly number[], sides: number): Script {
  return rolls.module!.readRolls(script, sizes, sides);
}
