import { pick, range, type Random } from 'pipworks/kit/rules';
import type { FortyTwoMove } from '../rules/rules.js';
import type { FortyTwoView } from '../rules/view.js';
import { appraise, bidByThumb } from './bidding.js';
import { playByThumb } from './play.js';
import { FastTricks, maskOf, rankingFor, TILES, unseenTiles } from './fast-tricks.js';

export function medium(view: FortyTwoView): FortyTwoMove {
  const { phase, hand, bid, legalMoves } = view;
  const seat = view.seat!;
  if (phase === 'bidding')
    return bidByThumb(appraise(hand), seat, bid, legalMoves[0].type !== 'pass') ?? legalMoves[0];
  if (phase === 'naming') return { type: 'trump', suit: appraise(hand).trump };
  const hands = range(4).map((holder) => (holder === seat ? maskOf(hand) : 0));
  const table = new FastTricks(rankingFor(view), view, hands, seat, maskOf([...hand, ...unseenTiles(view)]));
  return { type: 'play', tile: TILES[playByThumb(table)] };
}

/** Bids from its hand, and then plays any tile that it may. */
export function easy(view: FortyTwoView, random: Random): FortyTwoMove {
  return view.trump === null ? medium(view) : pick(view.legalMoves, random);
}
