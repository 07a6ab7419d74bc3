import type { TrainView } from '../../trains/view.js';
import { laying } from '../../../locales/en/laying.js';
import { tiles } from '../../../locales/en/tiles.js';
import { trains } from '../../../locales/en/trains.js';
import type { Definition } from '../../../table/definition.js';
import { displaySpecs } from './display-specs.js';

export const trainDefinition = {
  messages: { ...tiles, ...laying, ...trains },
  displaySpecs,
  saysRound: true,
  sounds: { play: 'click', pass: 'knock', draw: 'slide' },
} satisfies Partial<Definition<TrainView>>;
