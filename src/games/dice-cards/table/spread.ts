import { best } from 'pipworks/kit/rules';
import type { Size } from 'pipworks/kit/table';

/** How the thirteen cards and the dice share the field. */
export interface Spread {
  /** How many cards lie in each row. */
  rows: number[];
  card: number;
  gap: number;
  die: number;
  /** The width of the dice, where they lie beside the cards in two rows. */
  tray: number;
  /** Whether the dice lie to the right of the cards, rather than under them. */
  isBeside: boolean;
}

const ROWS = [[4, 5, 4], [7, 6], [13]];
const CARD_SHAPE = 7 / 5;

/** Whichever way gives the largest cards. */
export function spreadIn({ width, height }: Size, dice: number, em: number): Spread {
  const gap = Math.round(em * 0.45);
  const die = Math.round(Math.max(34, Math.min(3.9 * em, height * 0.155, (width - em) / dice / 1.3)));
  const tray = (dice > 4 ? 3.8 : 2.5) * die;
  const ways = ROWS.flatMap((rows) =>
    [false, true].map((isBeside) => {
      const across = width - (isBeside ? tray + em : 0);
      const down = height - 0.5 * em - (isBeside ? 0 : die + 2.2 * em);
      const card = Math.min(
        7.5 * em,
        across / Math.max(...rows) - gap,
        (down / rows.length - 1.5 * gap) / CARD_SHAPE,
      );
      return { rows, card: Math.floor(card), gap, die, tray, isBeside };
    }),
  );
  return best(ways, ({ card }) => card);
}
