import { best } from 'pipworks/kit/rules';
import { otherHalf } from 'pipworks/kit/tiles';
import { costOf, Links, type TrainMove } from 'pipworks/kit/trains';
import { likingOf } from './liking.js';
import type { ChickenFootView } from '../rules/view.js';

export function medium({ hand, arms, legalMoves, options }: ChickenFootView): TrainMove {
  const links = Links.of(hand);
  return best(legalMoves, (move) => {
    if (move.type !== 'play') return 0;
    const { pips } = arms.find(({ end }) => end === move.end)!;
    return likingOf(links, pips, otherHalf(move.tile, pips), costOf(options, move.tile));
  });
}
