import { kindOf, split, valueOfPair } from '../../games/domino-qq/ranks.js';
import { pipsIn } from '../../games/tiles/tiles.js';
import type { Say } from '../../locales/speaker.js';

/** "9–5", or a special hand's name. */
export function nameValue(say: Say, hand: readonly string[]): string {
  const kind = kindOf(hand);
  if (kind === 'pairs') return split(hand).map(valueOfPair).join('–');
  return `${say(`qq.${kind}`)}${kind === 'small' || kind === 'big' ? ` (${pipsIn(hand)})` : ''}`;
}
