import type { TableUpdate } from '../../connect/connection.js';
import { isSettled, type View } from '../../engine/view.js';
import type { Pace } from '../../host/protocol/game.js';
import { PACE } from '../../host/protocol/speed.js';
import type { Display } from './table-state.js';

export function isBotsTurn({ view, seats }: Pick<TableUpdate<View>, 'view' | 'seats'>): boolean {
  return !isSettled(view) && !!seats[view.turn!].bot;
}

/** How fast the host should go. Bots wait while the table is out of sight or under a panel. */
export function paceOf<V extends View>(
  { displayOptions, preferences, mode, usesKeys }: Display<V>,
  update: Pick<TableUpdate<V>, 'view' | 'seats'> | undefined,
  isInSight: boolean,
): Pace {
  const skips = (mode.bots === 'skipping' || preferences.skips) && update && isBotsTurn(update);
  const factor = skips ? 0 : PACE[displayOptions.speed];
  const needsTime = preferences.untimed || usesKeys || mode.hint === 'asked' || mode.log === 'open';
  return {
    factor,
    isPaused: factor > 0 && (!isInSight || mode.panel !== 'none'),
    isTimed: factor > 0 && !needsTime && displayOptions.speed !== 'slow',
  };
}
