import type { Loose } from '../../engine/options.js';
import { mexicanTrain } from '../../games/mexican-train/index.js';
import { options, type MexicanTrainOptions } from '../../games/mexican-train/options.js';
import type { MexicanTrainView } from '../../games/mexican-train/view.js';
import { propertiesFor } from '../attributes.js';
import { GameTable } from '../game-table.js';
import { displaySpecs } from '../trains/display-specs.js';
import { trainStyles } from '../trains/styles.js';
import { MexicanTrainBoard } from './board.js';
import { definition } from './definition.js';
import { styles } from './styles.js';

export interface MexicanTrain extends Loose<Omit<MexicanTrainOptions, 'players'>> {}

/**
 * Mexican Train: a train for each of two to ten players, one for all, and doubles to cover.
 *
 * @tag mexican-train
 * @csspart hand - The hand on show, and all hands once they are turned over.
 * @csspart tile - Each tile.
 * @csspart played - Each tile on the table.
 */
export class MexicanTrain extends GameTable<MexicanTrainView> {
  static override properties = propertiesFor(options, displaySpecs);

  static override styles = [GameTable.styles, trainStyles, styles];

  declare faces?: 'pips' | 'numbers' | (string & {}) | null;

  constructor() {
    super(mexicanTrain, definition, (tools) => new MexicanTrainBoard(tools));
  }
}
