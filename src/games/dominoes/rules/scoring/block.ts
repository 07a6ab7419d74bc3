import type { DominoOptions } from '../options.js';
import { variantOf } from '../variants/variants.js';
import { countSides, type HandFacts } from './facts.js';

/** Who wins a hand in which nobody can go on. */

type Hands = Pick<HandFacts, 'options' | 'last' | 'pipsOf' | 'holdsDouble'>;

/** Of one seat, or with `withPartner` of its side. */
function burdenOf(hands: Hands, seat: number, withPartner = false): number {
  const partner = withPartner ? (seat + 2) % 4 : -1;
  return variantOf(hands.options).burden(
    hands.pipsOf(seat) + (withPartner ? hands.pipsOf(partner) : 0),
    hands.holdsDouble(seat) || (withPartner && hands.holdsDouble(partner)),
  );
}

/** The lightest of the first `count` seats; `null` if one of another side is as light. */
function lightest(hands: Hands, count: number, withPartner: boolean): number | null {
  const sides = countSides(hands.options);
  let least = Infinity;
  let winner: number | null = null;
  for (let seat = 0; seat < count; seat++) {
    const burden = burdenOf(hands, seat, withPartner);
    if (burden < least) winner = seat;
    else if (burden === least && winner !== null && winner % sides !== seat % sides) winner = null;
    least = Math.min(least, burden);
  }
  return winner;
}

const RULES: Record<DominoOptions['blockWinner'], (hands: Hands) => number | null> = {
  'side-total'(hands) {
    const { options } = hands;
    const side = lightest(hands, countSides(options), options.teams);
    if (side === null || !options.teams) return side;
    // The lighter partner is the one who leads next.
    return hands.pipsOf(side + 2) < hands.pipsOf(side) ? side + 2 : side;
  },

  'lightest-hand': (hands) => lightest(hands, hands.options.players, false),

  'blocker-or-next'(hands) {
    const blocker = hands.last.seat;
    const next = (blocker + 1) % hands.options.players;
    return burdenOf(hands, next) < burdenOf(hands, blocker) ? next : blocker;
  },
};

/** `null` for a tie. */
export function blockWinner(hands: Hands): number | null {
  return RULES[hands.options.blockWinner](hands);
}
