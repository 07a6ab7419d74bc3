import { tiles } from '../../../locales/en/tiles.js';
import type { PieceSet } from '../../../table/view/piece-set.js';
import { PipworksTile } from '../pieces/tile/tile.js';
import { tileDisplaySpecs } from './display-specs.js';
import { tileStyles } from './styles.js';

/** For `uses`: the tile, the attribute `faces`, and what a `Rack` and the tiles at a seat need. */
export const withTiles: PieceSet = {
  element: PipworksTile,
  messages: tiles,
  displaySpecs: tileDisplaySpecs,
  styles: tileStyles,
  loadGuide: () => import('./guide.js'),
};
