import { isRecord, range } from '../data.js';
import { messageOf, quote, SaveError } from '../errors.js';
import { Game, type SavedGame } from '../game.js';
import { checkRuleset } from '../is-ruleset.js';
import { readJson } from '../../text/json.js';
import { migrate } from './migrate.js';
import type { Ruleset } from '../ruleset.js';
import { readSeed, readSetup } from '../setup.js';
import type { MoveOf, View } from '../view.js';

function parse(saved: unknown): Record<string, unknown> {
  let data = saved;
  if (typeof saved === 'string') {
    try {
      data = readJson(saved);
    } catch (error) {
      throw new Error('it is not JSON, or was cut short', { cause: error });
    }
  }
  if (!isRecord(data)) throw new Error(`it must be an object or its JSON text, not ${quote(data)}`);
  return data;
}

function replay<V extends View>(ruleset: Ruleset<V>, saved: Record<string, unknown>): Game<V> {
  const { options, script, moves } = migrate(ruleset, saved);
  const { seats } = saved;
  if (seats !== undefined && !(Array.isArray(seats) && seats.length === options.players)) {
    throw new Error(`its "seats" must list ${quote(options.players)} players`);
  }
  const setup = readSetup(ruleset, { ...options, players: seats ?? options.players }, script, true);
  const unset = Object.entries(setup.options).find(
    ([name, value]) => options[name] === null && value !== null,
  );
  if (unset) throw new Error(`its option "${unset[0]}" has no value`);
  const game = new Game(ruleset, setup, readSeed(saved.seed));
  for (const index of range(moves.length)) {
    try {
      game.play(moves[index] as MoveOf<V>);
    } catch (error) {
      throw new Error(`move ${index + 1} of ${moves.length} is wrong. ${messageOf(error)}`, { cause: error });
    }
  }
  return game;
}

/** Opens what `game.save()` returned, or its JSON text. It opens whole, or not at all. */
export function restoreGame<V extends View>(ruleset: Ruleset<V>, saved: SavedGame | string): Game<V> {
  checkRuleset(ruleset);
  try {
    return replay(ruleset, parse(saved));
  } catch (error) {
    throw error instanceof SaveError
      ? error
      : new SaveError(messageOf(error), 'damaged-save', { cause: error });
  }
}
