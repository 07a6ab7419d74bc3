import { info } from '../../games/forty-two/info.js';
import type { FortyTwoView } from '../../games/forty-two/view.js';
import { fortyTwo as english } from '../../locales/en/forty-two.js';
import { tiles } from '../../locales/en/tiles.js';
import type { Definition } from '../table/definition.js';
import { tileDisplaySpecs } from '../tiles/display-specs.js';
import { narrator } from './narrator.js';

export const definition: Definition<FortyTwoView> = {
  info,
  narrator,
  loadGuide: () => import('./guide.js'),
  messages: { ...tiles, ...english },
  displaySpecs: tileDisplaySpecs,
  sounds: { play: 'click', pass: 'knock' },
};
