import { mayHaveScript, onDemand } from '../../engine/on-demand.js';

interface Refusals {
  readScript(...given: never[]): unknown;
  whyNot?(...given: never[]): string | undefined;
}

/**
 * A ruleset's `readScript` and `whyNot`, from a `*.part.ts`. Until that has been called for, an illegal move is refused
 * in the engine's own words.
 */
export function refusalsOnDemand<Module extends Refusals>(part: Module): Pick<Module, keyof Refusals> {
  const refusals = onDemand(part, mayHaveScript);
  const functions: Refusals = {
    readScript: (...given) => refusals.module!.readScript(...given),
    whyNot: (...given) => refusals.module?.whyNot?.(...given),
  };
  return functions as Module;
}
