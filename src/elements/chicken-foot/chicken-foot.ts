import type { Loose } from '../../engine/options.js';
import { chickenFoot } from '../../games/chicken-foot/index.js';
import { options, type ChickenFootOptions } from '../../games/chicken-foot/options.js';
import type { ChickenFootView } from '../../games/chicken-foot/view.js';
import { propertiesFor } from '../attributes.js';
import { GameTable } from '../game-table.js';
import { clothStyles } from '../tiles/cloth/styles.js';
import { displaySpecs } from '../trains/display-specs.js';
import { trainStyles } from '../trains/styles.js';
import { ChickenFootBoard } from './board.js';
import { definition } from './definition.js';
import { styles } from './styles.js';

export interface ChickenFoot extends Loose<Omit<ChickenFootOptions, 'players'>> {}

/**
 * Chicken Foot: for two to ten players, where every double is a foot that needs three toes.
 *
 * @tag chicken-foot
 * @csspart hand - The hand on show, and all hands once they are turned over.
 * @csspart tile - Each tile.
 * @csspart played - Each tile on the table.
 */
export class ChickenFoot extends GameTable<ChickenFootView> {
  static override properties = propertiesFor(options, displaySpecs);

  static override styles = [GameTable.styles, trainStyles, clothStyles, styles];

  declare faces?: 'pips' | 'numbers' | (string & {}) | null;

  constructor() {
    super(chickenFoot, definition, (tools) => new ChickenFootBoard(tools));
  }
}
