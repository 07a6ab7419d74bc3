import { define } from '../define.js';
import '../pieces/card/index.js';
import '../pieces/die/index.js';
import { DiceCardsGame } from './dice-cards-game.js';

export { registerLanguage } from '../../locales/registry.js';
export type { GameEventMap } from '../events.js';
export type { DiceCardsGame };

define('dice-cards-game', DiceCardsGame);

declare global {
  interface HTMLElementTagNameMap {
    'dice-cards-game': DiceCardsGame;
  }
}
