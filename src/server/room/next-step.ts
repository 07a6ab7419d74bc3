import type { Seat } from '../../engine/seats.js';
import type { View } from '../../engine/view.js';
import { BETWEEN_ROUNDS_MS, due, type Step, type Think } from '../../host/due.js';
import { HOLD_MS } from '../../host/protocol/room.js';
import { PACE } from '../../host/protocol/speed.js';
import { isOverDays, playerIn } from './entries.js';
import { withoutForcedMoves } from './match.js';
import type { RoomContext } from './permissions.js';

/** A short chance is longer by this, for the way there and back. */
const LATENCY_MS = 2000;
/** It plays for whoever is covered, or has run out of time. */
const STAND_IN = 'medium';

/** When every table is through with the last sum or result, and a turn clock may start. */
export function heldUntil({ state }: RoomContext): number {
  const factor = PACE[state.seating.rules.settings.speed];
  return state.heldAt + Math.min(1, factor) * (HOLD_MS.sum + HOLD_MS.catchingUp);
}

/** What the core has due, and the turn clock on top of it. `given` is the time that the person on turn is told that they have. */
export function nextStep(
  { state: { match, seating } }: RoomContext,
  think: Think<View>,
): { step?: Step<View>; given?: number } {
  const { speed, clock } = seating.rules.settings;
  const isTimed = clock > 0 && !isOverDays(seating);
  const pace = { factor: PACE[speed], isPaused: false, isTimed };
  const seats = seating.seats.map((occupant): Seat =>
    playerIn(occupant)?.isCovered ? { bot: STAND_IN } : occupant!,
  );
  const state = { ...match!.state, seats };
  const step = due(state, pace, think);
  const { phase, turn, legal } = state.position;
  // Each player is shown the sum when they next look.
  if (isOverDays(seating) && phase === 'scored')
    return { step: { by: 'forced', ms: pace.factor * BETWEEN_ROUNDS_MS, choose: () => legal[0] } };
  if (!isTimed || step?.by === 'bot') return { step };

  if (phase === 'scored')
    return { step: { by: 'timeout', ms: 1000 * clock + BETWEEN_ROUNDS_MS, choose: () => legal[0] } };
  // The clock runs for a forced move as for any other, or it would tell of the hand.
  const isForced = step?.by === 'forced';
  const chance = isForced ? due({ ...state, ruleset: withoutForcedMoves(state.ruleset) }, pace, think) : step;
  const given = chance ? chance.ms + LATENCY_MS : 1000 * clock;
  if (step) return { step: isForced ? step : { ...step, ms: given }, given };
  const view = state.game.view(turn);
  return { step: { by: 'timeout', ms: given, choose: (signal) => think(view, STAND_IN, signal) }, given };
}
