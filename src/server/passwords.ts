import { quote } from '../engine/errors.js';

/** A database's address may be given in the wrong place, and what the command prints often ends up in a shared log. */

const NAMED = /(pass(word|wd)?|pwd)\s*=/i;
/** Before an `@` that does not start a package's name, or where a port should be. */
const IN_ADDRESS = /[^\\/]@|:[^@:]*@|\/\/[^/[]*:(?!\d+([/\s,]|$))/;

export const namesPassword = (text: string): boolean => NAMED.test(text);

export const mayHoldPassword = (text: string): boolean => namesPassword(text) || IN_ADDRESS.test(text);

/** What was given, for a message. */
export function quoteSafely(text: string): string {
  return mayHoldPassword(text) ? '(not shown, as it may hold a password)' : quote(text);
}
