import { isRecord } from './data.js';
import { messageOf, quote, SaveError } from './errors.js';
import { Game, SAVE_FORMAT, type SavedGame } from './game.js';
import type { Ruleset, View } from './ruleset.js';
import { readSeed, readSetup } from './setup.js';

const MOST_BYTES = 5_000_000;
const MOST_MOVES = 100_000;

function parse(saved: unknown): Record<string, unknown> {
  let data = saved;
  if (typeof saved === 'string') {
    if (saved.length > MOST_BYTES || new TextEncoder().encode(saved).length > MOST_BYTES) {
      throw new Error('it is larger than 5 MB');
    }
    try {
      // Trimming also takes off a byte-order mark.
      data = JSON.parse(saved.trim());
    } catch (error) {
      throw new Error(`it is not JSON, or was cut short (${messageOf(error)})`, { cause: error });
    }
  }
  if (!isRecord(data)) throw new Error(`it must be an object or its JSON text, not ${quote(data)}`);
  return data;
}

function checkVersion(name: string, found: unknown, known: number): void {
  if (found === known) return;
  throw new Error(
    typeof found === 'number' && found > known
      ? `its ${name} version is ${found}, from a newer pipworks; this one reads ${known}`
      : `its "${name}" must be ${known}, not ${quote(found)}`,
  );
}

function replay<V extends View>(ruleset: Ruleset<V>, saved: Record<string, unknown>): Game<V> {
  checkVersion('format', saved.format, SAVE_FORMAT);
  if (saved.ruleset !== ruleset.id) throw new Error(`it is of ${quote(saved.ruleset)}, not "${ruleset.id}"`);
  checkVersion('rules', saved.rules, ruleset.rules);

  const { options, seats, moves } = saved;
  if (!isRecord(options)) throw new Error('it has no "options"');
  const missing = Object.keys(ruleset.options).find((name) => options[name] === undefined);
  if (missing) throw new Error(`its options lack "${missing}"`);
  if (seats !== undefined && !(Array.isArray(seats) && seats.length === options.players)) {
    throw new Error(`its "seats" must list ${quote(options.players)} players`);
  }
  if (!Array.isArray(moves)) throw new Error('it has no list of "moves"');
  if (moves.length > MOST_MOVES) throw new Error(`it has ${moves.length} moves, and the limit is 100,000`);

  const setup = readSetup(ruleset, { ...options, players: seats ?? options.players }, saved.script);
  const unset = Object.entries(setup.options).find(
    ([name, value]) => options[name] === null && value !== null,
  );
  if (unset) throw new Error(`its option "${unset[0]}" has no value`);
  const game = new Game(ruleset, setup, readSeed(saved.seed));
  for (const [index, move] of moves.entries()) {
    try {
      game.play(move);
    } catch (error) {
      throw new Error(`move ${index + 1} of ${moves.length} is wrong. ${messageOf(error)}`, { cause: error });
    }
  }
  return game;
}

/** Opens what `game.save()` returned, or its JSON text. It opens whole, or not at all. */
export function restoreGame<V extends View>(ruleset: Ruleset<V>, saved: SavedGame | string): Game<V> {
  try {
    return replay(ruleset, parse(saved));
  } catch (error) {
    throw new SaveError(`Cannot open the saved game: ${messageOf(error).replace(/\.$/, '')}.`, {
      cause: error,
    });
  }
}
