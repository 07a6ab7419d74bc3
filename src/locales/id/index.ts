import type { Message, MessageKey } from '../messages.js';
import { article } from './article.js';
import { dice } from './dice.js';
import { diceCards } from '../../games/dice-cards/words/id.js';
import { dominoQq } from '../../games/domino-qq/words/id.js';
import { dominoes } from '../../games/dominoes/words/id.js';
import { fortyTwo } from '../../games/forty-two/words/id.js';
import { lab } from './lab.js';
import { review } from './review.js';
import { rooms } from './rooms.js';
import { settings } from './settings.js';
import { shutTheBox } from '../../games/shut-the-box/words/id.js';
import { table } from './table.js';
import { tiles } from './tiles.js';
import { trains } from './trains.js';

/** Indonesian, model-translated from the English. */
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
