import type { Say } from 'pipworks/kit/table';
import { pipsIn } from 'pipworks/kit/tiles';
import { kindOf, split, valueOfPair } from '../rules/ranks.js';

/** "9–5", or a special hand's name. */
export function nameValue(say: Say, hand: readonly string[]): string {
  const kind = kindOf(hand);
  if (kind === 'pairs') return split(hand).map(valueOfPair).join('–');
  return `${say(`qq.${kind}`)}${kind === 'small' || kind === 'big' ? ` (${pipsIn(hand)})` : ''}`;
}
