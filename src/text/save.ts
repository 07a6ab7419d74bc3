import { isRecord } from '../engine/data.js';
import { SaveError } from '../engine/errors.js';
import type { Game } from '../engine/game.js';
import type { Ruleset } from '../engine/ruleset.js';
import { restore } from '../engine/saves/restore.js';
import type { View } from '../engine/view.js';
import { readJson } from './json.js';
import { setupAtHand } from './plain.js';
import { normalise, repairs } from './typed.js';

function parse(given: unknown): unknown {
  try {
    return typeof given === 'string' ? readJson(given) : given;
  } catch (cause) {
    const cure = repairs.parseLooseJson ? '' : '. restoreGame can mend an editor’s JSON';
    throw new SaveError(`it is not JSON, or was cut short${cure}`, 'damaged-save', { cause });
  }
}

function isOf({ id }: { id: string }, saved: unknown): saved is Record<string, unknown> {
  return isRecord(saved) && typeof saved.ruleset === 'string' && normalise(saved.ruleset) === normalise(id);
}

/** A save of this game as data, with nothing else checked; `undefined` for what is none. */
export function ownSave(ruleset: { id: string }, given: unknown): Record<string, unknown> | undefined {
  try {
    const saved = parse(given);
    return isOf(ruleset, saved) ? saved : undefined;
  } catch {
    return undefined;
  }
}

/** `restore` for a save that has been through people's hands, or its text. */
export function readSave<V extends View>(ruleset: Ruleset<V>, given: unknown): Game<V> {
  const saved = parse(given);
  return restore(ruleset, isOf(ruleset, saved) ? { ...saved, ruleset: ruleset.id } : saved, setupAtHand);
}
