import type { Loose } from '../../engine/options.js';
import { shutTheBox } from '../../games/shut-the-box/index.js';
import { options, type BoxOptions } from '../../games/shut-the-box/options.js';
import type { BoxView } from '../../games/shut-the-box/view.js';
import { propertiesFor } from '../attributes.js';
import { GameTable } from '../game-table.js';
import { BoxBoard } from './board.js';
import { boxDisplaySpecs, definition } from './definition.js';
import { styles } from './styles.js';

export interface ShutTheBox extends Loose<Omit<BoxOptions, 'players'>> {}

/**
 * Roll the dice, and lay down tiles that add up to the roll.
 *
 * @tag shut-the-box
 * @csspart box - The wooden box.
 * @csspart tile - Each flap.
 * @csspart card - Each card, with `pieces="cards"`.
 * @csspart die - Each die.
 */
export class ShutTheBox extends GameTable<BoxView> {
  static override properties = propertiesFor(options, boxDisplaySpecs);

  static override styles = [GameTable.styles, styles];

  declare pieces?: 'tiles' | 'cards' | (string & {}) | null;

  constructor() {
    super(shutTheBox, definition, (tools) => new BoxBoard(tools));
  }
}
