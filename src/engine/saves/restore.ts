import { isRecord, range } from '../data.js';
import { messageOf, quote, SaveError } from '../errors.js';
import { Game } from '../game.js';
import { migrate } from './migrate.js';
import type { Ruleset } from '../ruleset.js';
import type { checkSetup } from '../check-setup.js';
import { checkSeed } from '../setup.js';
import type { MoveOf, View } from '../view.js';

function replay<V extends View>(ruleset: Ruleset<V>, saved: unknown, setupOf: typeof checkSetup): Game<V> {
  if (!isRecord(saved)) throw new Error(`it must be an object or its JSON text, not ${quote(saved)}`);
  const { options, script, moves } = migrate(ruleset, saved);
  const { seats } = saved;
  if (seats !== undefined && !(Array.isArray(seats) && seats.length === options.players)) {
    throw new Error(`its "seats" must list ${quote(options.players)} players`);
  }
  const setup = setupOf(ruleset, { ...options, players: seats ?? options.players }, script, true);
  const unset = Object.entries(setup.options).find(
    ([name, value]) => options[name] === null && value !== null,
  );
  if (unset) throw new Error(`its option "${unset[0]}" has no value`);
  const game = new Game(ruleset, setup, checkSeed(saved.seed));
  for (const index of range(moves.length)) {
    try {
      game.play(moves[index] as MoveOf<V>);
    } catch (error) {
      throw new Error(`move ${index + 1} of ${moves.length} is wrong. ${messageOf(error)}`, { cause: error });
    }
  }
  return game;
}

/** Opens what `game.save()` returned: whole, or not at all. `setupOf` is `checkSetup`, or a reader of typed text. */
export function restore<V extends View>(
  ruleset: Ruleset<V>,
  saved: unknown,
  setupOf: typeof checkSetup,
): Game<V> {
  try {
    return replay(ruleset, saved, setupOf);
  } catch (error) {
    throw error instanceof SaveError
      ? error
      : new SaveError(messageOf(error), 'damaged-save', { cause: error });
  }
}
