import type { Focus } from 'pipworks/kit/rules';
import { setSize } from 'pipworks/kit/tiles';
import type { DominoOptions } from '../../rules/options.js';
import { drawable } from '../../rules/rules.js';

/** What either search is asked, and what it answers. */

export interface Aim {
  /** Whether only the best move matters, so that those which are clearly worse can be let go. */
  narrow: boolean;
  focus?: Focus<number>;
}

export interface Worth {
  /** The chance of the match, and a trifle for the margin. */
  value: number;
  error: number;
  margin: number;
  exact: boolean;
}

/** A shorter hand than this gets no more effort for each choice. */
const FEWEST_TILES = 14;

/** The tiles that a hand may see laid, which is a measure of how many choices its review has to share its effort among. */
export function tilesInPlay(options: DominoOptions): number {
  const dealt = options.players * options.handSize;
  return Math.max(FEWEST_TILES, dealt + drawable(options, setSize(options.set) - dealt));
}
