import type { OptionSpecs } from './options.js';

/**
 * A file named `*.part.ts` holds what a bare tag does without. It is imported like any other, and is there at once, except
 * in the tags' own browser modules: their build puts a `holder` in its place, and the tag fetches it when it is called for.
 */

/** What a table is about to play. */
export interface Demand {
  /** Its attributes, or the options and script of a save, as they were given. */
  values: Record<string, unknown>;
  /** The declarations of those that are options. */
  specs: OptionSpecs;
  /** Whether a game with any other options may come, from storage, a link or a room. */
  isAnyGame?: boolean;
}

export interface Part<Module> {
  /** Set once the part has come. */
  module?: Module;
}

interface Holder extends Part<unknown> {
  fetch(): Promise<unknown>;
}

const tests = new Map<Holder, (demand: Demand) => unknown>();

/** Takes `import * as part` of such a file. No game starts until the parts that are called for have come. */
export function onDemand<Module extends object>(
  part: Module,
  isCalledFor: (demand: Demand) => unknown,
): Part<Module> {
  const { holder } = part as { holder?: Holder };
  if (!holder) return { module: part };
  tests.set(holder, isCalledFor);
  return holder as Part<Module>;
}

export function mayHaveScript({ values, isAnyGame }: Demand): boolean {
  return isAnyGame || (values.script ?? '') !== '';
}

/** A test is handed values that nobody has checked. */
function mayHold(test: (demand: Demand) => unknown, demand: Demand): unknown {
  try {
    return test(demand);
  } catch {
    return true;
  }
}

/** Fetches side by side the missing parts that are called for; `undefined` if there are none. */
export function fetchParts(demand: Demand): Promise<unknown> | undefined {
  const fetching = [...tests]
    .filter(([holder, isCalledFor]) => !holder.module && mayHold(isCalledFor, demand))
    .map(async ([holder]) => {
      holder.module = await holder.fetch();
    });
  return fetching.length ? Promise.all(fetching) : undefined;
}

/** For a feature that deals in games with any options, as a link or a room does. It comes with `more` too. */
export async function withPartsForAnyGame<Module>(
  feature: Promise<Module>,
  more?: Promise<unknown>,
): Promise<Module> {
  const [module] = await Promise.all([feature, more, fetchParts({ values: {}, specs: {}, isAnyGame: true })]);
  return module;
}
