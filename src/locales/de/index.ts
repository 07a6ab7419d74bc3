import type { Message, MessageKey } from '../messages.js';
import { article } from './article.js';
import { dice } from './dice.js';
import { diceCards } from '../../games/dice-cards/words/de.js';
import { dominoQq } from '../../games/domino-qq/words/de.js';
import { dominoes } from '../../games/dominoes/words/de.js';
import { fortyTwo } from '../../games/forty-two/words/de.js';
import { lab } from './lab.js';
import { review } from './review.js';
import { rooms } from './rooms.js';
import { settings } from './settings.js';
import { shutTheBox } from '../../games/shut-the-box/words/de.js';
import { table } from './table.js';
import { tiles } from './tiles.js';
import { trains } from './trains.js';

/** German, model-translated from the English. */
export const messages: Record<MessageKey, Message> = {
  ...table,
  ...settings,
  ...review,
  ...article,
  ...rooms,
  ...dice,
  ...diceCards,
  ...shutTheBox,
  ...tiles,
  ...dominoes,
  ...dominoQq,
  ...fortyTwo,
  ...trains,
  ...lab,
};
