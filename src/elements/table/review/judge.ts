import { analyse } from '../../../engine/bots.js';
import type { Game } from '../../../engine/game.js';
import type { Ruleset } from '../../../engine/ruleset.js';
import { yieldToEventLoop } from '../../../engine/slices.js';
import { sameMove, type Analysis, type MoveOf, type View } from '../../../engine/view.js';

export interface Mistake<V extends View> {
  /** How many moves had been made before it. */
  index: number;
  /** What the player saw. */
  view: V;
  move: MoveOf<V>;
  analysis: Analysis<MoveOf<V>>[];
  loss: number;
}

/** Smaller losses are not worth a player's notice, or are within an estimate's noise. */
const NEGLIGIBLE = {
  exact: { points: 0.005, 'win-chance': 0.005 },
  estimate: { points: 0.05, 'win-chance': 0.02 },
};

/** Judges each choice that the people made, from their own view at the time. Moves `game` about as it goes. */
export async function* judge<V extends View>(
  ruleset: Ruleset<V>,
  game: Game<V>,
  people: readonly number[],
  signal: AbortSignal,
): AsyncGenerator<{ index: number; mistake?: Mistake<V> }> {
  for (const [index, { seat, move, choices }] of [...game.log].entries()) {
    if (choices === 1 || !people.includes(seat)) continue;
    await yieldToEventLoop();
    game.goTo(index);
    const view = game.view(seat);
    const analysis = await analyse(ruleset, view, { signal });
    const { value, unit, exact } = analysis[0];
    // In some games the best value is the lowest.
    const loss = Math.abs(value - analysis.find((each) => sameMove(each.move, move))!.value);
    const costly = loss > NEGLIGIBLE[exact ? 'exact' : 'estimate'][unit];
    yield { index, mistake: costly ? { index, view, move, analysis, loss } : undefined };
  }
}
