import type { OptionSpecs } from '../engine/options.js';
import type { View } from '../engine/view.js';
import { definition as diceCards } from './dice-cards-game/definition.js';
import { definition as fortyTwo } from './domino-42/definition.js';
import { definition as dominoQq } from './domino-qq/definition.js';
import { definition as dominoes } from './domino-table/definition.js';
import { definition as shutTheBox } from './shut-the-box/definition.js';
import { looks } from './table/attributes.js';
import type { Definition } from './table/definition.js';

const games = {
  'dice-cards-game': diceCards,
  'domino-table': dominoes,
  'shut-the-box': shutTheBox,
  'domino-qq': dominoQq,
  'domino-42': fortyTwo,
};

export type GameTag = keyof typeof games;

/** Every game by its tag, for what deals with them all: the lab, the iframe page, Storybook and the manual. */
export const GAMES = games as unknown as Record<GameTag, Definition<View>>;
export const GAME_TAGS = Object.keys(games) as GameTag[];

export function looksOf(tag: GameTag): OptionSpecs {
  return { ...GAMES[tag].looks, ...looks };
}
