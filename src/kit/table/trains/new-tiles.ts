import type { TrainView } from '../../trains/view.js';
import type { Setting } from '../../../table/state/scene.js';

/** The tiles that have been laid since the near seat last had a turn, or failing any the last one, with who laid each. */
export function newTiles({ view: { history }, near }: Setting<TrainView>): Map<string, number> {
  const plays = (from: number): [string, number][] =>
    history.slice(from).flatMap(({ seat, move }) => (move.type === 'play' ? [[move.tile, seat]] : []));
  const since = plays(history.findLastIndex(({ seat, move }) => seat === near && move.type !== 'draw') + 1);
  return new Map(since.length ? since : plays(0).slice(-1));
}
