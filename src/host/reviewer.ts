import { analyse } from '../engine/bots.js';
import { range } from '../engine/data.js';
import { Game } from '../engine/game.js';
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

export type Analyse<V extends View> = (view: V, signal?: AbortSignal) => Promise<Answers<V>['hint']>;

/** Goes over a finished game. It works on a copy, and leaves the game itself alone. */
export class Reviewer<V extends View> {
  readonly #ruleset: Ruleset<V>;
  readonly #game: Game<V>;
  readonly #people: number[];
  readonly #analyse: Analyse<V>;

  constructor(ruleset: Ruleset<V>, game: Game<V>, analyseView?: Analyse<V>) {
    this.#ruleset = ruleset;
    this.#game = new Game(ruleset, game.setup, game.seed, game.position.state.key);
    for (const move of game.history()) this.#game.play(move);
    this.#analyse = analyseView ?? ((view, signal) => analyse(ruleset, view, { signal }));
    this.#people = peopleIn(seatsOf(game.setup));
  }

  /** The position after `step` moves, from a person's seat, with all hands open. */
  stepTo(step: number, people = this.#people): Answers<V>['review'] {
    const game = this.#game;
    game.goTo(step);
    const seat = people.find((person) => person === game.position.turn) ?? people[0] ?? 0;
    const view = game.view(seat);
    if (this.#ruleset.hasHiddenHands) {
      const hands = range(view.options.players).map(
        (holder) => (game.view(holder) as { hand?: unknown }).hand,
      );
      Object.assign(view, { hands });
    }
    return { view, total: game.log.length };
  }

  /** Judges the next choice that a person made, by their own view at the time. `counts` narrows that to some of them. */
  async judge(
    from: number,
    signal?: AbortSignal,
    counts = (_index: number): boolean => true,
  ): Promise<Answers<V>['judge']> {
    const game = this.#game;
    const index = game.log.findIndex(
      ({ seat, choices }, at) => at >= from && choices > 1 && this.#people.includes(seat) && counts(at),
    );
    if (index < 0) return {};
    await yieldToEventLoop();
    const { seat, move } = game.log[index];
    game.goTo(index);
    const view = game.view(seat);
    const analysis = await this.#analyse(view, signal);
    const [best] = analysis;
    const made = analysis.find((each) => sameMove(each.move, move))!;
    // In some games the best value is the lowest.
    const loss = Math.abs(best.value - made.value);
    const isCostly = loss > NEGLIGIBLE[best.exact ? 'exact' : 'estimate'][best.unit];
    return isCostly ? { index, mistake: { index, view, move: made.move, analysis, loss } } : { index };
  }
}
