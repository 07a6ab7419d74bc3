import type { Loose } from '../../engine/options.js';
import { dominoes } from '../../games/dominoes/index.js';
import { options, type DominoOptions } from '../../games/dominoes/options.js';
import type { DominoView } from '../../games/dominoes/view.js';
import { propertiesFor } from '../attributes.js';
import { GameTable } from '../game-table.js';
import { tileDisplaySpecs } from '../tiles/display-specs.js';
import { tileStyles } from '../tiles/styles.js';
import { LineBoard } from './board.js';
import { definition } from './definition.js';
import { styles } from './styles.js';

export interface DominoTable extends Loose<Omit<DominoOptions, 'players'>> {}

/**
 * The line games of dominoes: block, draw, Bergen, muggins, All Fives, and Fives and Threes.
 *
 * @tag domino-table
 * @csspart hand - The hand on show, and all hands once they are turned over.
 * @csspart tile - Each tile.
 * @csspart played - Each tile in the line of play.
 */
export class DominoTable extends GameTable<DominoView> {
  static override properties = propertiesFor(options, tileDisplaySpecs);

  static override styles = [GameTable.styles, tileStyles, styles];

  declare faces?: 'pips' | 'numbers' | (string & {}) | null;

  constructor() {
    super(dominoes, definition, (tools) => new LineBoard(tools));
  }
}
