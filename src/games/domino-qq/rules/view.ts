import { sum, type View } from 'pipworks/kit/rules';
import { stillIn, type Betting, type Pot } from './betting.js';
import type { QqOptions } from './options.js';
import type { QqPlayed, QqState } from './rules.js';

interface Pieces extends Omit<Betting, keyof View> {
  /** This seat's tiles; empty for a spectator. */
  hand: string[];
  handSizes: number[];
  /** The chips in the middle: 0 once they are paid out. */
  pot: number;
  /** Who won what; empty until the hand is over. */
  pots: Pot[];
  /** The hands shown at a showdown, with `null` for each that was folded; otherwise `null`. */
  hands: (string[] | null)[] | null;
}

export interface QqView extends View<QqOptions, QqPlayed, 'threeTiles' | 'fourTiles'>, Pieces {}

export function view(state: QqState, _phase: string, seat: number | null): Pieces {
  const { hands, dealt, staked, bets, folded, spoken, raises, pots } = state;
  // A seat that has folded is dealt no fourth tile.
  const handSizes = hands.map((hand, holder) =>
    Math.min(
      hand.length,
      state.history.find((each) => each.seat === holder && each.move.type === 'fold')?.dealt ?? dealt,
    ),
  );
  const showdown = pots.length > 0 && stillIn(state).length > 1;
  return {
    hand: seat === null ? [] : hands[seat].slice(0, handSizes[seat]),
    handSizes,
    pot: pots.length ? 0 : sum(staked),
    pots,
    hands: showdown ? hands.map((hand, holder) => (folded[holder] ? null : hand)) : null,
    staked,
    bets,
    folded,
    spoken,
    raises,
    dealt,
  };
}
