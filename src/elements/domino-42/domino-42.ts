import type { Loose } from '../../engine/options.js';
import { fortyTwo } from '../../games/forty-two/index.js';
import { options, type FortyTwoOptions } from '../../games/forty-two/options.js';
import type { FortyTwoView } from '../../games/forty-two/view.js';
import { propertiesFor } from '../attributes.js';
import { GameTable } from '../game-table.js';
import { tileDisplaySpecs } from '../tiles/display-specs.js';
import { tileStyles } from '../tiles/styles.js';
import { FortyTwoBoard } from './board.js';
import { definition } from './definition.js';
import { styles } from './styles.js';

export interface Domino42 extends Loose<Omit<FortyTwoOptions, 'players'>> {}

/**
 * Texas 42: bidding, trumps and tricks, for two teams of two.
 *
 * @tag domino-42
 * @csspart hand - The hand on show, and all hands once they are turned over.
 * @csspart tile - Each tile.
 */
export class Domino42 extends GameTable<FortyTwoView> {
  static override properties = propertiesFor(options, tileDisplaySpecs);

  static override styles = [GameTable.styles, tileStyles, styles];

  declare faces?: 'pips' | 'numbers' | (string & {}) | null;

  constructor() {
    super(fortyTwo, definition, (tools) => new FortyTwoBoard(tools));
  }
}
