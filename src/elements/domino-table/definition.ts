import { info } from '../../games/dominoes/info.js';
import type { DominoView } from '../../games/dominoes/view.js';
import { dominoes as english } from '../../locales/en/dominoes.js';
import { cloth } from '../../locales/en/cloth.js';
import { laying } from '../../locales/en/laying.js';
import { tiles } from '../../locales/en/tiles.js';
import type { Definition } from '../table/definition.js';
import { displaySpecs, isAnticlockwise } from './display-specs.js';
import { narrator } from './narrator.js';

export const definition: Definition<DominoView> = {
  info,
  narrator,
  loadGuide: () => import('./guide.js'),
  messages: { ...tiles, ...laying, ...cloth, ...english },
  displaySpecs,
  isAnticlockwise,
  sounds: { play: 'click', pass: 'knock', draw: 'slide', call: 'chips' },
};
