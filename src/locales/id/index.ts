import type { Message, SharedKey } from '../messages.js';
import { article } from './article.js';
import { dice } from './dice.js';
import { lab } from './lab.js';
import { review } from './review.js';
import { rooms } from './rooms.js';
import { settings } from './settings.js';
import { table } from './table.js';
import { tiles } from './tiles.js';
import { trains } from './trains.js';

/** Indonesian, model-translated from the English. */
export const messages: Record<SharedKey, Message> = {
  ...table,
  ...settings,
  ...review,
  ...article,
  ...rooms,
  ...dice,
  ...tiles,
  ...trains,
  ...lab,
};
