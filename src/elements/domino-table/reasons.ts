import { range } from '../../engine/data.js';
import { sideOf } from '../../engine/rounds.js';
import { lacking } from '../../games/dominoes/bots/knowledge.js';
import { openNumbers, withTile, type Laid } from '../../games/dominoes/line.js';
import { pointsInPlay, wouldOvershoot } from '../../games/dominoes/scoring.js';
import { variantOf } from '../../games/dominoes/variants.js';
import { openEndsOf, type DominoView } from '../../games/dominoes/view.js';
import { bears, isDouble, pipsOf } from '../../games/tiles/tiles.js';
import type { Scene } from '../table/state/scene.js';
import { nameSuit } from '../tiles/words.js';

/** What speaks for a play, taken from the position: the weightiest thing that is true of it. */
export function reasonFor({ view, say, players }: Scene<DominoView>, laid: Laid): string {
  const { options, hand, scores, history } = view;
  const seat = view.seat!;
  const after = withTile(openEndsOf(view), laid, !!variantOf(options).spinner);
  const points = pointsInPlay(options, after, scores[seat]);
  if (points && !wouldOvershoot(options, scores[seat], points)) return say('reason.scores', { n: points });
  if (hand.length === 1) return say('reason.out');

  const open = openNumbers(after);
  const lacks = lacking(view);
  for (const other of range(options.players, seat).map((each) => each % options.players)) {
    const number = sideOf(options, seat).includes(other)
      ? undefined
      : open.find((each) => lacks[other].includes(each));
    if (number === undefined) continue;
    const shown = history.findLast((each) => each.seat === other && each.lacked?.includes(number));
    return say(shown?.move.type === 'pass' ? 'reason.knocked' : 'reason.drew', {
      ...players[other],
      suit: nameSuit(say, number),
    });
  }
  if (isDouble(laid.tile)) return say('reason.double');
  const following = hand.filter((tile) => tile !== laid.tile && open.some((number) => bears(tile, number)));
  const isHeaviest = hand.every((tile) => pipsOf(tile) <= pipsOf(laid.tile));
  if (isHeaviest || !following.length) return say('reason.sheds', { n: pipsOf(laid.tile) });
  return say('reason.follow', { n: following.length });
}
