import type { PieceSet } from '../../table/view/piece-set.js';
import { PipworksCard } from './pieces/card/card.js';

/** For `uses`: the playing card. */
export const withCards: PieceSet = { element: PipworksCard };
