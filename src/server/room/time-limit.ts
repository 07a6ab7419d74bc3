import { createContext, Script } from 'node:vm';
import type { Ruleset } from '../../engine/ruleset.js';
import { isThirdParty } from '../rulesets.js';
import { RoomFailure } from './failure.js';

const LONGEST_SECONDS = 2;

/** This is no sandbox. It is Node's one way to stop code that does not return. */
const context = createContext();
const call = new Script('work()');

/** Runs what calls a ruleset's functions, and stops those of a `--game` if they do not return. `work` sends and stores nothing. */
export function withinTime<Result>(ruleset: Ruleset, work: () => Result): Result {
  if (!isThirdParty(ruleset) || context.work) return work();
  context.work = work;
  try {
    return call.runInContext(context, { timeout: 1000 * LONGEST_SECONDS, displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException | undefined)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    const detail = `A function of "${ruleset.id}" did not return within ${LONGEST_SECONDS} seconds.`;
    throw new RoomFailure('rules-failed', detail);
  } finally {
    context.work = undefined;
  }
}
