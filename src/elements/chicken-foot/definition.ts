import { info } from '../../games/chicken-foot/info.js';
import type { ChickenFootView } from '../../games/chicken-foot/view.js';
import { chickenFoot as english } from '../../locales/en/chicken-foot.js';
import { cloth } from '../../locales/en/cloth.js';
import type { Definition } from '../table/definition.js';
import { trainDefinition } from '../trains/definition.js';
import { narrator } from './narrator.js';

export const definition: Definition<ChickenFootView> = {
  ...trainDefinition,
  info,
  narrator,
  messages: { ...trainDefinition.messages, ...cloth, ...english },
  loadGuide: () => import('./guide.js'),
};
