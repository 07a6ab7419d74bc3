import { info } from '../../games/chicken-foot/info.js';
import type { ChickenFootView } from '../../games/chicken-foot/view.js';
import type { Definition } from '../table/definition.js';
import { trainDefinition } from '../trains/definition.js';
import { narrator } from './narrator.js';

export const definition: Definition<ChickenFootView> = {
  ...trainDefinition,
  info,
  narrator,
  loadGuide: () => import('./guide.js'),
};
