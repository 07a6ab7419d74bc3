import { pick, range, shuffled, sum, type Random } from 'pipworks/kit/rules';
import { restOfSet } from 'pipworks/kit/tiles';
import { actionsOf, costOf, stillIn, type Action, type Betting } from '../rules/betting.js';
import { strengthOf } from '../rules/ranks.js';
import { HAND_SIZE, type QqMove } from '../rules/rules.js';
import type { QqView } from '../rules/view.js';

const DEALS = 120;

/** The chance that the hand, once complete, beats all who are still in, if their tiles are any at all. */
function chanceOfBest(view: QqView, random: Random): number {
  const unseen = restOfSet(6, view.hand);
  const rivals = range(stillIn(view).length - 1);
  const wins = range(DEALS).filter(() => {
    const tiles = shuffled(unseen, random);
    const ours = strengthOf([...view.hand, ...tiles.splice(0, HAND_SIZE - view.hand.length)], view.options);
    return rivals.every(() => strengthOf(tiles.splice(0, HAND_SIZE), view.options) < ours);
  });
  return wins.length / DEALS;
}

/** The rule of thumb: put chips in with well over a fair share of the chances, and call when the pot's odds pay for it. */
export function byTheOdds(betting: Betting, seat: number, chance: number): Action {
  const actions = actionsOf(betting, seat);
  const fair = 1 / stillIn(betting).length;
  const edge = (chance - fair) / (1 - fair);
  if (actions.includes('check')) return edge > 0.2 ? 'bet' : 'check';
  if (actions.includes('raise') && edge > 0.55 + 0.12 * betting.raises) return 'raise';
  const cost = costOf(betting, seat, 'call');
  return chance >= cost / (sum(betting.staked) + cost) ? 'call' : 'fold';
}

export function medium(view: QqView, random: Random): QqMove {
  return { type: byTheOdds(view, view.seat!, chanceOfBest(view, random)) };
}

/** Looks at its tiles only half of the time. */
export function easy(view: QqView, random: Random): QqMove {
  return random.below(2) ? medium(view, random) : pick(view.legalMoves, random);
}
