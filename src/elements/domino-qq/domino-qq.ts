import type { Loose } from '../../engine/options.js';
import { dominoQq } from '../../games/domino-qq/index.js';
import { options, type QqOptions } from '../../games/domino-qq/options.js';
import type { QqView } from '../../games/domino-qq/view.js';
import { propertiesFor } from '../attributes.js';
import { GameTable } from '../game-table.js';
import { tileDisplaySpecs } from '../tiles/display-specs.js';
import { tileStyles } from '../tiles/styles.js';
import { QqBoard } from './board.js';
import { definition } from './definition.js';
import { styles } from './styles.js';

export interface DominoQq extends Loose<Omit<QqOptions, 'players'>> {}

/**
 * Domino QQ: four tiles as two pairs, and two rounds of betting with play chips.
 *
 * @tag domino-qq
 * @csspart hand - The hand on show, and the hands at a showdown.
 * @csspart tile - Each tile.
 */
export class DominoQq extends GameTable<QqView> {
  static override properties = propertiesFor(options, tileDisplaySpecs);

  static override styles = [GameTable.styles, tileStyles, styles];

  declare faces?: 'pips' | 'numbers' | (string & {}) | null;

  constructor() {
    super(dominoQq, definition, (tools) => new QqBoard(tools));
  }
}
