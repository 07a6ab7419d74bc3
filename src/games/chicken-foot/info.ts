import type { GameInfo } from '../../engine/game-info.js';
import { trainInfo } from '../trains/info.js';
import { options, resolve } from './options.js';
import type { ChickenFootView } from './view.js';

export const info: GameInfo<ChickenFootView> = { ...trainInfo, id: 'chicken-foot', options, resolve };
