import { analyse } from '../engine/bots.js';
import { range } from '../engine/data.js';
import type { Game } from '../engine/game.js';
import { restoreGame } from '../engine/restore.js';
import type { Ruleset } from '../engine/ruleset.js';
import { peopleIn } from '../engine/seats.js';
import { seatsOf } from '../engine/setup.js';
import { yieldToEventLoop } from '../engine/slices.js';
import { sameMove, type View } from '../engine/view.js';
import type { Answers } from './protocol.js';

/** Smaller losses are not worth a player's notice, or are within an estimate's noise. */
const NEGLIGIBLE = {
  exact: { points: 0.005, 'win-chance': 0.005 },
  estimate: { points: 0.05, 'win-chance': 0.02 },
};

/** Goes over a finished game. It works on a copy, and leaves the game itself alone. */
export class Reviewer<V extends View> {
  readonly #ruleset: Ruleset<V>;
  readonly #game: Game<V>;
  readonly #people: number[];

  constructor(ruleset: Ruleset<V>, game: Game<V>) {
    this.#ruleset = ruleset;
    this.#game = restoreGame(ruleset, game.save());
    this.#people = peopleIn(seatsOf(game.setup));
  }

  /** The position after `step` moves, from a person's seat, with all hands open. */
  stepTo(step: number): Answers<V>['review'] {
    const game = this.#game;
    game.goTo(step);
    const seat = this.#people.find((person) => person === game.position.turn) ?? this.#people[0] ?? 0;
    const view = game.view(seat);
    if (this.#ruleset.hasHiddenHands) {
      const hands = range(view.options.players).map(
        (holder) => (game.view(holder) as { hand?: unknown }).hand,
      );
      Object.assign(view, { hands });
    }
    return { view, total: game.log.length };
  }

  /** Judges the next choice that a person made, by their own view at the time. */
  async judge(from: number, signal?: AbortSignal): Promise<Answers<V>['judge']> {
    const game = this.#game;
    const index = game.log.findIndex(
      ({ seat, choices }, at) => at >= from && choices > 1 && this.#people.includes(seat),
    );
    if (index < 0) return {};
    await yieldToEventLoop();
    const { seat, move } = game.log[index];
    game.goTo(index);
    const view = game.view(seat);
    const analysis = await analyse(this.#ruleset, view, { signal });
    const [best] = analysis;
    const made = analysis.find((each) => sameMove(each.move, move))!;
    // In some games the best value is the lowest.
    const loss = Math.abs(best.value - made.value);
    const isCostly = loss > NEGLIGIBLE[best.exact ? 'exact' : 'estimate'][best.unit];
    return isCostly ? { index, mistake: { index, view, move: made.move, analysis, loss } } : { index };
  }
}
