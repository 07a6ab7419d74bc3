import type { Tracked } from 'pipworks/kit/rules';
import { lacking, unseenTiles } from '../bots/knowledge.js';
import type { DominoView } from '../rules/view.js';

/** A seat can see its own hand, so nothing is noted of that. */
export function track(view: DominoView): Tracked {
  return {
    unseen: unseenTiles(view).reverse(),
    lacks: lacking(view).map((numbers, seat) => (seat === view.seat ? [] : numbers)),
  };
}
