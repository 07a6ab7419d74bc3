/** `pipworks/engine`: the games without a page. All that is exported here is a promise to keep. */
import { simulateSetup, type Simulation, type SimulationPlan } from './engine/bots/simulate.js';
import { isRecord } from './engine/data.js';
import { quote, refuse, SetupError } from './engine/errors.js';
import { Game, type SavedGame } from './engine/game.js';
import { checkRuleset } from './engine/is-ruleset.js';
import { freshSeed } from './engine/random.js';
import { reviewPlayed, type GameReview, type Reviewing } from './engine/review/review-game.js';
import type { Ruleset } from './engine/ruleset.js';
import { checkSeed, type GivenOptions } from './engine/setup.js';
import type { MoveOf, Options, Script, View } from './engine/view.js';
import { installRepairs } from './text/repairs/install-repairs.js';
import { readSave } from './text/save.js';
import { readSetup } from './text/setup.js';

export { analyse, chooseMove } from './engine/bots/bots.js';
export { IllegalMoveError, SaveError, SetupError } from './engine/errors.js';
export * from './generated/rules.js';
export { odds } from './features/odds.js';
export { formatMoves, parseMoves } from './features/notation.js';

export type { ErrorCode } from './engine/errors.js';
export type { Game, SavedGame } from './engine/game.js';
export type { Grade, ReviewedMove } from './engine/review/grade.js';
export type { GameReview } from './engine/review/review-game.js';
export type { Ruleset } from './engine/ruleset.js';
export type { Bot, Level, Seat } from './engine/seats.js';
export type { Simulation } from './engine/bots/simulate.js';
export type { Analysis, Move, Script, View } from './engine/view.js';
export type { TrainMove } from './kit/trains/state.js';

installRepairs();

/** What fixes a game's luck. */
interface Chance {
  /** The same seed gives the same dice and deals. Without one, 128 random bits are used. */
  seed?: string | number;
  script?: Script | string;
}

export function createGame<V extends View>(
  ruleset: Ruleset<V>,
  options: GivenOptions<V['options'] & Options, V> = {},
  chance: Chance = {},
): Game<V> {
  checkRuleset(ruleset);
  if (!isRecord(chance)) {
    throw new SetupError(`The third argument must be like { seed: 'friday' }, not ${quote(chance)}.`, 'seed');
  }
  const { seed, script, ...others } = chance;
  for (const [name, value] of Object.entries(others))
    refuse(name, value, 'the third argument takes only seed or script', 'unknown-option');
  return new Game(ruleset, readSetup(ruleset, options, script), checkSeed(seed ?? freshSeed()));
}

/** Opens what `game.save()` returned, or its JSON text. It opens whole, or not at all. */
export function restoreGame<V extends View>(ruleset: Ruleset<V>, saved: SavedGame | string): Game<V> {
  checkRuleset(ruleset);
  return readSave(ruleset, saved);
}

/** Grades each real choice in a save, by what its seat could see. It works in slices, so a page stays responsive. */
export async function reviewGame<V extends View>(
  ruleset: Ruleset<V>,
  saved: SavedGame | string,
  { seed = 0, ...rest }: Reviewing = {},
): Promise<GameReview<MoveOf<V>>> {
  rest.signal?.throwIfAborted();
  return reviewPlayed(ruleset, restoreGame(ruleset, saved), { ...rest, seed: checkSeed(seed) });
}

/** Has bots play many games through the real statechart. It works in slices, so a page stays responsive. */
export async function simulate<V extends View>(
  ruleset: Ruleset<V>,
  options: GivenOptions<V['options'] & Options, V> = {},
  plan: SimulationPlan<V> = {},
): Promise<Simulation> {
  checkRuleset(ruleset);
  return simulateSetup(ruleset, readSetup(ruleset, options), plan);
}
