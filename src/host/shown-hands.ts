import { copy } from '../engine/data.js';
import { partsOf, without } from '../engine/bots/pieces.js';
import { viewOf, type Position } from '../engine/position.js';
import type { Ruleset } from '../engine/ruleset.js';
import { isSettled, type Move, type View } from '../engine/view.js';
import { handsAt } from './open-view.js';

/**
 * Which hands of a finished game everybody came to know. A hand is known for a round if the spectator's view turned it
 * over at the round's end, and each piece that left it before then was named by a move in the shared history.
 */
export class ShownHands<V extends View> {
  readonly #ruleset: Ruleset<V>;
  /** By round, for each seat: whether its hand is known. A round is missing if none of its hands can be opened. */
  readonly #rounds = new Map<number, boolean[]>();
  /** The latest round that had hidden hands. */
  #round = 0;
  #held: unknown[][] = [];
  /** The seats from whose hands a piece has left unnamed in this round. */
  readonly #secretive = new Set<number>();

  constructor(ruleset: Ruleset<V>) {
    this.#ruleset = ruleset;
  }

  /** Takes each position of the game in turn, with the move that led to it. */
  follow(position: Position<V>, move?: Move): void {
    if (!this.#ruleset.hasHiddenHands) return;
    const before = this.#held;
    this.#held = handsAt(this.#ruleset, position);
    this.#round = position.state.round;
    if (!move) return;
    const named = partsOf(position.state.history.at(-1)?.move);
    for (const seat of before.keys())
      if (without(before[seat], [...this.#held[seat], ...named]).length) this.#secretive.add(seat);
    if (move.type === 'continue') this.#secretive.clear();
    if (isSettled(position)) this.#closeRound(position);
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

  isKnown(round: number, seat: number): boolean {
    return !this.#ruleset.hasHiddenHands || !!this.#rounds.get(round)?.[seat];
  }

  areAllKnownTo(seat: number | null): boolean {
    return (
      this.#rounds.size === this.#round &&
      [...this.#rounds.values()].every((known) =>
        known.every((isKnown, holder) => isKnown || holder === seat),
      )
    );
  }

  #closeRound({ state, phase }: Position<V>): void {
    const { hands: shown } = this.#ruleset.view(state, phase, null) as { hands?: unknown };
    if (!Array.isArray(shown)) return;
    const known = this.#held.map(
      (hand, seat) =>
        Array.isArray(shown[seat]) && !without(hand, shown[seat]).length && !this.#secretive.has(seat),
    );
    // A board has to expect `null` for a hand only where its own ruleset gives that.
    if (known.every((isKnown, seat) => isKnown || shown[seat] === null)) this.#rounds.set(state.round, known);
  }
}
