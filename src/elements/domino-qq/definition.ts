import { info } from '../../games/domino-qq/info.js';
import type { QqView } from '../../games/domino-qq/view.js';
import { dominoQq as english } from '../../locales/en/domino-qq.js';
import { tiles } from '../../locales/en/tiles.js';
import type { Definition } from '../table/definition.js';
import { tileDisplaySpecs } from '../tiles/display-specs.js';
import { narrator } from './narrator.js';

export const definition: Definition<QqView> = {
  info,
  narrator,
  loadGuide: () => import('./guide.js'),
  messages: { ...tiles, ...english },
  displaySpecs: tileDisplaySpecs,
  sounds: { check: 'knock', fold: 'slide', bet: 'chips', call: 'chips', raise: 'chips' },
};
