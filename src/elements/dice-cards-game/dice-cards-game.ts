import type { Loose } from '../../engine/options.js';
import { diceCards } from '../../games/dice-cards/index.js';
import { options, type DiceCardsOptions } from '../../games/dice-cards/options.js';
import type { DiceCardsView } from '../../games/dice-cards/view.js';
import { propertiesFor } from '../attributes.js';
import { GameTable } from '../game-table.js';
import { DiceCardsBoard } from './board.js';
import { definition } from './definition.js';
import { styles } from './styles.js';

export interface DiceCardsGame extends Loose<Omit<DiceCardsOptions, 'players'>> {}

/**
 * Roll the dice, and take the card that two of them add up to.
 *
 * @tag dice-cards-game
 * @csspart card - Each card on the table.
 * @csspart die - Each die.
 */
export class DiceCardsGame extends GameTable<DiceCardsView> {
  static override properties = propertiesFor(options);

  static override styles = [GameTable.styles, styles];

  constructor() {
    super(diceCards, definition, (tools) => new DiceCardsBoard(tools));
  }
}
