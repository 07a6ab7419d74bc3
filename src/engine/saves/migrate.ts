import { isRecord, range } from '../data.js';
import { either, quote, SaveError } from '../errors.js';
import { SAVE_FORMAT } from '../game.js';
import type { Migratable, Ruleset } from '../ruleset.js';
import type { View } from '../view.js';

/** Brings a save from an earlier release up to today's rules. */

function readVersion(name: string, found: unknown, newest: number): number {
  if (typeof found === 'number' && found > newest) {
    throw new SaveError(
      `its ${name} version is ${found}, from a newer pipworks; this one reads ${newest}`,
      'newer-save',
    );
  }
  if (Number.isInteger(found) && Number(found) >= 1) return Number(found);
  throw new Error(`its "${name}" must be ${either(range(newest, 1))}, not ${quote(found)}`);
}

/** Takes what was played under one version of the rules to a later one. */
export function upgrade<V extends View>(
  ruleset: Ruleset<V>,
  saved: Migratable,
  from: number,
  to = ruleset.rules,
): Migratable {
  let migrated = saved;
  for (let version = from; version < to; version++)
    migrated = ruleset.migrations?.[version]?.(migrated) ?? migrated;
  return migrated;
}

/** @throws if the save is of another game, or from a newer release, or lacks a part. */
export function migrate<V extends View>(ruleset: Ruleset<V>, saved: Record<string, unknown>): Migratable {
  readVersion('format', saved.format, SAVE_FORMAT);
  if (saved.ruleset !== ruleset.id)
    throw new SaveError(
      `it is of ${quote(saved.ruleset)}, not "${ruleset.id}"`,
      typeof saved.ruleset === 'string' ? 'other-game' : 'damaged-save',
    );
  const version = readVersion('rules', saved.rules, ruleset.rules);
  const { options, script, moves } = saved;
  if (!isRecord(options)) throw new Error('it has no "options"');
  if (!Array.isArray(moves)) throw new Error('it has no list of "moves"');

  const migrated = upgrade(ruleset, { options, script, moves }, version);
  const added = ruleset.migrations?.addedOptions;
  const filled = { ...migrated.options };
  for (const name of Object.keys(ruleset.options)) {
    if (filled[name] !== undefined) continue;
    filled[name] = added?.[name];
    const isDamaged = added && !(name in added) && version === ruleset.rules;
    if (isDamaged) throw new Error(`its options lack "${name}"`);
  }
  return { ...migrated, options: filled };
}
