import { diceCards } from '../../games/dice-cards/index.js';
import type { DiceCardsView } from '../../games/dice-cards/view.js';
import { diceCards as english } from '../../locales/en/dice-cards.js';
import { dice } from '../../locales/en/dice.js';
import { defineTable, type TableElement } from '../define-table.js';
import '../pieces/card/index.js';
import '../pieces/die/index.js';
import { DiceCardsBoard } from './board.js';
import { narrator } from './narrator.js';
import { styles } from './styles.js';

export { registerLanguage } from '../../locales/registry.js';
export type { GameEventMap } from '../events.js';
export type { DiceCardsGame };

/**
 * Roll the dice, and take the card that two of them add up to.
 *
 * @tag dice-cards-game
 * @csspart card - Each card on the table.
 * @csspart die - Each die.
 */
interface DiceCardsGame extends TableElement<DiceCardsView> {}

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- Apps name the class with `typeof`.
const DiceCardsGame: new () => DiceCardsGame = defineTable({
  tag: 'dice-cards-game',
  ruleset: diceCards,
  board: (tools) => new DiceCardsBoard(tools),
  words: narrator,
  loadGuide: () => import('./guide.js'),
  messages: { ...dice, ...english },
  sounds: { roll: 'rattle', reroll: 'rattle', take: 'slide', pass: 'knock' },
  styles,
});

declare global {
  interface HTMLElementTagNameMap {
    'dice-cards-game': DiceCardsGame;
  }
}
