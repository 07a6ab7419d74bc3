import { copy } from '../engine/data.js';
import { Game } from '../engine/game.js';
import { partsOf, without } from '../engine/bots/pieces.js';
import { viewOf, type Position } from '../engine/position.js';
import type { Ruleset } from '../engine/ruleset.js';
import { isSettled, type View } from '../engine/view.js';
import { handsAt } from './open-view.js';

/**
 * Which hands of a finished game everybody came to know. A hand is known for a round if the spectator's view turned it
 * over at the round's end, and each piece that left it before then was named by a move in the shared history.
 */
export class ShownHands<V extends View> {
  readonly #ruleset: Ruleset<V>;
  /** By round, for each seat: whether its hand is known. A round is missing if none of its hands can be opened. */
  readonly #rounds = new Map<number, boolean[]>();
  readonly #lastRound: number;

  constructor(ruleset: Ruleset<V>, finished: Game<V>) {
    this.#ruleset = ruleset;
    const game = new Game(ruleset, finished.setup, finished.seed, finished.position.state.key);
    if (ruleset.hasHiddenHands) this.#follow(game, finished);
    this.#lastRound = game.position.state.round;
  }

  /** The view that the seat had, with the known hands open. The others are `null`, as in the ruleset's own last view. */
  viewOf(position: Position<V>, seat: number | null): V {
    const view = viewOf(this.#ruleset, position, seat);
    const known = this.#rounds.get(view.round);
    if (!known) return view;
    const hands = handsAt(this.#ruleset, position);
    return {
      ...view,
      hands: hands.map((hand, holder) => (known[holder] || holder === seat ? copy(hand) : null)),
    };
  }

  areAllKnownTo(seat: number | null): boolean {
    if (!this.#ruleset.hasHiddenHands) return true;
    return (
      this.#rounds.size === this.#lastRound &&
      [...this.#rounds.values()].every((known) =>
        known.every((isKnown, holder) => isKnown || holder === seat),
      )
    );
  }

  #follow(game: Game<V>, { log }: Game<V>): void {
    const ruleset = this.#ruleset;
    let held = handsAt(ruleset, game.position);
    let secretive = new Set<number>();
    for (const { move } of log) {
      game.play(move);
      const { position } = game;
      const before = held;
      held = handsAt(ruleset, position);
      if (move.type === 'continue') secretive = new Set();
      else {
        const named = partsOf(position.state.history.at(-1)?.move);
        for (const seat of held.keys())
          if (without(before[seat], [...held[seat], ...named]).length) secretive.add(seat);
      }
      if (isSettled(position)) this.#closeRound(position, held, secretive);
    }
  }

  #closeRound({ state, phase }: Position<V>, held: unknown[][], secretive: Set<number>): void {
    const { hands: shown } = this.#ruleset.view(state, phase, null) as { hands?: unknown };
    if (!Array.isArray(shown)) return;
    const known = held.map(
      (hand, seat) =>
        Array.isArray(shown[seat]) && !without(hand, shown[seat]).length && !secretive.has(seat),
    );
    // A board has to expect `null` for a hand only where its own ruleset gives that.
    if (known.every((isKnown, seat) => isKnown || shown[seat] === null)) this.#rounds.set(state.round, known);
  }
}
