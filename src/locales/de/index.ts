import type { Message, MessageKey } from '../messages.js';
import { article } from './article.js';
import { dice } from './dice.js';
import { diceCards } from './dice-cards.js';
import { dominoQq } from './domino-qq.js';
import { dominoes } from './dominoes.js';
import { fortyTwo } from './forty-two.js';
import { lab } from './lab.js';
import { review } from './review.js';
import { rooms } from './rooms.js';
import { settings } from './settings.js';
import { shutTheBox } from './shut-the-box.js';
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
