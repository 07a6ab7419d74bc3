import { isRecord } from '../engine/data.js';
import { SaveError } from '../engine/errors.js';
import type { Game } from '../engine/game.js';
import type { Ruleset } from '../engine/ruleset.js';
import { restore } from '../engine/saves/restore.js';
import type { View } from '../engine/view.js';
import { readJson } from './json.js';
import { setupAtHand } from './plain.js';
import { normalise, repairs } from './typed.js';

/** A save as data, whether or not it came as text. */
export function parseSave(given: unknown): unknown {
  try {
    return typeof given === 'string' ? readJson(given) : given;
  } catch (cause) {
    const cure = repairs.parseLooseJson ? '' : '. restoreGame can mend an editor’s JSON';
    throw new SaveError(`it is not JSON, or was cut short${cure}`, 'damaged-save', { cause });
  }
}

/** `restore` for a save that has been through people's hands, or its text. */
export function readSave<V extends View>(ruleset: Ruleset<V>, given: unknown): Game<V> {
  const saved = parseSave(given);
  const { id } = ruleset;
  const isOurs =
    isRecord(saved) && typeof saved.ruleset === 'string' && normalise(saved.ruleset) === normalise(id);
  return restore(ruleset, isOurs ? { ...saved, ruleset: id } : saved, setupAtHand);
}
