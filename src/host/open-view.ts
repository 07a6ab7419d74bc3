import { copy, range } from '../engine/data.js';
import { viewOf, type Position } from '../engine/position.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { View } from '../engine/view.js';

/** Each seat's hand as that seat sees it, in a game with hidden hands. They are the game's own lists, and no copies. */
export function handsAt<V extends View>(ruleset: Ruleset<V>, { state, phase }: Position<V>): unknown[][] {
  return range(state.options.players).map(
    (seat) => (ruleset.view(state, phase, seat) as { hand?: unknown[] }).hand!,
  );
}

/** A seat's view with all hands open. */
export function openViewOf<V extends View>(ruleset: Ruleset<V>, position: Position<V>, seat: number): V {
  const view = viewOf(ruleset, position, seat);
  return ruleset.hasHiddenHands ? { ...view, hands: copy(handsAt(ruleset, position)) } : view;
}
