import type { OptionSpecs } from '../engine/options.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { View } from '../engine/view.js';
import { chickenFoot } from '../games/chicken-foot/index.js';
import { diceCards } from '../games/dice-cards/index.js';
import { dominoQq } from '../games/domino-qq/index.js';
import { dominoes } from '../games/dominoes/index.js';
import { fortyTwo } from '../games/forty-two/index.js';
import { mexicanTrain } from '../games/mexican-train/index.js';
import { shutTheBox } from '../games/shut-the-box/index.js';
import { definition as chickenFootTable } from './chicken-foot/definition.js';
import { definition as diceCardsTable } from './dice-cards-game/definition.js';
import { definition as fortyTwoTable } from './domino-42/definition.js';
import { definition as dominoQqTable } from './domino-qq/definition.js';
import { definition as dominoTable } from './domino-table/definition.js';
import { definition as mexicanTrainTable } from './mexican-train/definition.js';
import type { GameTag } from './properties.js';
import { definition as shutTheBoxTable } from './shut-the-box/definition.js';
import type { Definition } from './table/definition.js';
import { displaySpecs } from './table/state/display-options.js';

/** Every game by its tag, for what deals with them all: the lab, the iframe page, Storybook and the manual. */
export const GAMES = {
  'dice-cards-game': { ...diceCardsTable, ruleset: diceCards },
  'domino-table': { ...dominoTable, ruleset: dominoes },
  'shut-the-box': { ...shutTheBoxTable, ruleset: shutTheBox },
  'domino-qq': { ...dominoQqTable, ruleset: dominoQq },
  'domino-42': { ...fortyTwoTable, ruleset: fortyTwo },
  'mexican-train': { ...mexicanTrainTable, ruleset: mexicanTrain },
  'chicken-foot': { ...chickenFootTable, ruleset: chickenFoot },
} satisfies Record<GameTag, unknown> as unknown as Record<GameTag, Definition<View> & { ruleset: Ruleset }>;

export const GAME_TAGS = Object.keys(GAMES) as GameTag[];

export function displaySpecsOf(tag: GameTag): OptionSpecs {
  return { ...GAMES[tag].displaySpecs, ...displaySpecs };
}
