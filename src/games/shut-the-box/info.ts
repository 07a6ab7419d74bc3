import { readRolls } from '../../engine/dice.js';
import type { GameInfo } from '../../engine/game-info.js';
import { options } from './options.js';
import type { BoxView } from './view.js';

export const info: GameInfo<BoxView> = {
  id: 'shut-the-box',
  options,
  readScript: (script) => readRolls(script, [1, 2]),
};
