import { isSettled, type View } from '../../engine/view.js';
import type { Plan, Size } from '../model/places.js';
import { countSides } from '../model/sides.js';
import type { TableState } from '../model/table-state.js';
import { planTable, type Needs, type PlanInputs } from './plan.js';

/** The plan of a table with a game on it. */
export function planFor<V extends View>(
  state: Omit<TableState<V>, 'plan'>,
  needs: Needs | undefined,
  size: Size,
): Plan {
  const { view, info, definition, displayOptions, preferences, mode, hasFaces, hasSum } = state;
  const isLarge = !!preferences.large;
  const isHint = mode.hint === 'asked';
  return planTable({
    ...needs,
    ...size,
    seats: view.options.players,
    isAnticlockwise: definition.isAnticlockwise?.(view.options, displayOptions),
    totals: countSides(info, view) === 2 ? 2 : 1,
    hasFigures: hasFaces && !isLarge,
    isLarge,
    hasNotes: isHint || state.hasNotes || (needs?.hasNotes && !hasSum),
    isHint,
    hasSum,
    isSettled: isSettled(view),
  });
}

/** The plan of a table at which no game has started. */
export function emptyPlan(inputs: Size & Partial<PlanInputs>): Plan {
  return planTable({ seats: 1, totals: 1, ...inputs });
}
