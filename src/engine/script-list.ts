import { quote, refuse } from './errors.js';
import type { Script } from './view.js';

/** The one list that a game's script may hold. */
export function scriptList(script: Record<string, unknown>, name: keyof Script): unknown[] {
  const other = Object.keys(script).find((key) => key !== name);
  if (other !== undefined) refuse('script', script, `this game takes "${name}", not ${quote(other)}`);
  const list = script[name] ?? [];
  return Array.isArray(list) ? [...list] : refuse('script', script, `"${name}" must be a list`);
}
