import { range } from '../engine/data.js';
import { viewOf, type Position } from '../engine/position.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { View } from '../engine/view.js';

/** A seat's view with all hands open. */
export function openViewOf<V extends View>(ruleset: Ruleset<V>, position: Position<V>, seat: number): V {
  const view = viewOf(ruleset, position, seat);
  if (!ruleset.hasHiddenHands) return view;
  const handOf = (holder: number): unknown => (viewOf(ruleset, position, holder) as { hand?: unknown }).hand;
  return { ...view, hands: range(view.options.players).map(handOf) };
}
