import { sum, unique, type Tracked } from 'pipworks/kit/rules';
import { unseenTiles } from '../bots/fast-tricks.js';
import { voidsOf } from '../bots/voids.js';
import { countOf, isTrump } from '../rules/tricks.js';
import type { FortyTwoView } from '../rules/view.js';

export function track(view: FortyTwoView): Tracked {
  const unseen = unseenTiles(view).reverse();
  const trumps = unseen.filter((tile) => isTrump(tile, view));
  const count = unseen.filter(countOf);
  const hasTrumps = typeof view.trump === 'number' || view.trump === 'doubles';
  const onTrumps = trumps.length
    ? { key: 'track:42.trumps', facts: { tiles: trumps, n: trumps.length } }
    : { key: 'track:42.noTrumps' };
  const onCount = count.length
    ? { key: 'track:42.count', facts: { tiles: count, n: sum(count.map(countOf)) } }
    : { key: 'track:42.noCount' };
  return {
    unseen,
    lacks: voidsOf(view).map(unique),
    // Count means nothing in nello.
    notes: [...(hasTrumps ? [onTrumps] : []), ...(view.trump === 'nello' ? [] : [onCount])],
  };
}
