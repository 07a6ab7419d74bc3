import { info } from '../../games/mexican-train/info.js';
import type { MexicanTrainView } from '../../games/mexican-train/view.js';
import { mexicanTrain as english } from '../../locales/en/mexican-train.js';
import type { Definition } from '../table/definition.js';
import { trainDefinition } from '../trains/definition.js';
import { narrator } from './narrator.js';

export const definition: Definition<MexicanTrainView> = {
  ...trainDefinition,
  info,
  narrator,
  messages: { ...trainDefinition.messages, ...english },
  loadGuide: () => import('./guide.js'),
};
