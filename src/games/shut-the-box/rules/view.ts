import type { View } from 'pipworks/kit/rules';
import type { BoxOptions } from './options.js';
import type { Box, BoxPlayed, BoxState } from './rules.js';

export interface BoxView extends View<BoxOptions, BoxPlayed, 'rolling' | 'choosing'>, Box {}

export function view({ dice, standing }: BoxState): Box {
  return { dice, standing };
}
