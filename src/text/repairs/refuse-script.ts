import { messageOf, refuse } from '../../engine/errors.js';
import { checkIntact } from '../checks.js';

/** Says what is wrong with a script that is not even loose JSON. */
export function refuseScript(given: string, example: string, error: unknown): never {
  // What is left of JSON that was cut short has quotes of its own.
  checkIntact('script', given.replace(/(?<=^[‘’“”][[{])(?!.*[}\]][‘’“”′″]$).+/s, ''));
  return refuse('script', given, `it must be JSON like ${example} (${messageOf(error)})`);
}
