import type { GameInfo } from '../../engine/game-info.js';
import { trainInfo } from '../trains/info.js';
import { options, resolve } from './options.js';
import type { MexicanTrainView } from './view.js';

export const info: GameInfo<MexicanTrainView> = { ...trainInfo, id: 'mexican-train', options, resolve };
