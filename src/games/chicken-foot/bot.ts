import { best } from '../../engine/data.js';
import { otherHalf } from '../tiles/tiles.js';
import { linksOf } from '../trains/links.js';
import { costOf } from '../trains/rules.js';
import type { TrainMove } from '../trains/state.js';
import { likingOf } from './habit.js';
import type { ChickenFootView } from './view.js';

export function medium({ hand, arms, legalMoves, options }: ChickenFootView): TrainMove {
  const links = linksOf(hand);
  return best(legalMoves, (move) => {
    if (move.type !== 'play') return 0;
    const { pips } = arms.find(({ end }) => end === move.end)!;
    return likingOf(links, pips, otherHalf(move.tile, pips), costOf(options, move.tile));
  });
}
