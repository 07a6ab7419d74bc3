import { isRecord } from '../../engine/data.js';
import { quote } from '../../engine/errors.js';
import type { Migratable, Ruleset } from '../../engine/ruleset.js';
import { upgrade } from '../../engine/saves/migrate.js';
import type { Move, Options } from '../../engine/view.js';
import { rulesetNamed } from '../rulesets.js';
import type { Row } from '../stores/log-store.js';
import type { Entry, MoveEntry, Seating, Start } from './entries.js';
import { RoomFailure } from './failure.js';
import { withinTime } from './time-limit.js';

/** An entry with its place in the log, and its date. */
export interface Logged<Kind extends Entry = Entry> {
  entry: Kind;
  index: number;
  at: number;
}

export function damagedAt(index: number, what: string, cause?: unknown): RoomFailure {
  return new RoomFailure('damaged', `Entry ${index} ${what}.`, cause);
}

function isWhole(entry: Entry): boolean {
  if (entry.type === 'move') return isRecord(entry.move) && !!entry.by;
  const { ruleset, rules, seats } = entry.seating;
  const hasSeating =
    typeof ruleset === 'string' && isRecord(rules.options) && isRecord(rules.settings) && seats.length > 0;
  return hasSeating && (entry.type !== 'start' || !!(isRecord(entry.options) && entry.secret && entry.seed));
}

function parse({ text, index, at }: Row): Logged {
  try {
    const entry: Entry = JSON.parse(text);
    if (isWhole(entry)) return { entry, index, at };
  } catch {
    // It is not JSON, or lacks a part.
  }
  throw damagedAt(index, 'cannot be read');
}

function rulesetOf({ ruleset }: Seating): Ruleset {
  try {
    return rulesetNamed(ruleset);
  } catch {
    throw new RoomFailure('game-missing', `Start it with the --game for ${quote(ruleset)}.`);
  }
}

function currentSeating(ruleset: Ruleset, seating: Seating, version: number): Seating {
  if (version >= ruleset.rules) return seating;
  // A seating has only the options that were asked for, and what a migration makes of the others is no value.
  const saved = upgrade(ruleset, { options: { ...seating.rules.options }, moves: [] }, version);
  const { options } = JSON.parse(JSON.stringify(saved));
  return { ...seating, rules: { ...seating.rules, options }, version: ruleset.rules };
}

/** A migration may change the number of moves, so the new ones take the places of the old from the last one back. */
function currentGame(ruleset: Ruleset, start: Logged<Start>, played: Logged<MoveEntry>[]): Logged[] {
  const { rules, options } = start.entry;
  let saved: Migratable = { options: { ...options }, moves: [] };
  let version = rules;
  // The rules may have been raised while the game was on.
  for (const { entry } of played) {
    saved = upgrade(ruleset, saved, version, entry.rules ?? rules);
    version = Math.max(version, entry.rules ?? rules);
    saved.moves.push(entry.move);
  }
  saved = upgrade(ruleset, saved, version);
  const moves = (saved.moves as Move[]).map((move, place): Logged => {
    const old = played[place + played.length - saved.moves.length];
    return old
      ? { ...old, entry: { ...old.entry, move } }
      : { ...start, entry: { type: 'move', move, by: 'forced' } };
  });
  const entry = { ...start.entry, options: saved.options as unknown as Options, script: saved.script };
  return [{ ...start, entry }, ...moves];
}

function underCurrentRules(ruleset: Ruleset, log: Logged[]): Logged[] {
  const start = log[0].entry.type === 'start' ? (log[0] as Logged<Start>) : undefined;
  const usual = start?.entry.rules ?? ruleset.rules;
  const versions = log.map(
    ({ entry }) => (entry.type === 'move' ? entry.rules : entry.seating.version) ?? usual,
  );
  if (versions.some((version) => version > ruleset.rules))
    throw new RoomFailure('game-missing', `It was played by newer rules of ${quote(ruleset.id)}.`);
  const entries = log.map((logged, place): Logged => {
    const { entry } = logged;
    if (entry.type === 'move') return logged;
    return {
      ...logged,
      entry: { ...entry, seating: currentSeating(ruleset, entry.seating, versions[place]) },
    };
  });
  if (usual === ruleset.rules) return entries;
  const played = entries.filter(({ entry }) => entry.type === 'move') as Logged<MoveEntry>[];
  const others = entries.slice(1).filter(({ entry }) => entry.type !== 'move');
  return [...currentGame(ruleset, entries[0] as Logged<Start>, played), ...others].sort(
    (a, b) => a.index - b.index,
  );
}

/** The rows that follow on from index `from`. @throws RoomFailure if one is missing or cannot be read. */
export function readEntries(rows: Row[], from: number): Logged[] {
  const gap = rows.findIndex(({ index }, place) => index !== from + place);
  if (gap >= 0) throw damagedAt(from + gap, 'is missing');
  return rows.map(parse);
}

/**
 * A lobby, or one game and what followed it up to the next, as today's rules would have logged them. `length` is the index
 * after the last. The store keeps them as they were written.
 */
export function readFromStart(rows: Row[], from: number): { entries: Logged[]; length: number } {
  const all = readEntries(rows, from);
  const first = all[0]?.entry;
  if (first?.type !== (from ? 'start' : 'seating')) throw damagedAt(from, 'is missing, or what it follows');
  const next = all.findIndex(({ entry }, place) => place > 0 && entry.type === 'start');
  const log = next < 0 ? all : all.slice(0, next);
  const ruleset = rulesetOf(first.seating);
  return { entries: withinTime(ruleset, () => underCurrentRules(ruleset, log)), length: from + log.length };
}
