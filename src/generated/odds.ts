// The build writes this file from src/games/list.txt.
import type { GameOdds } from '../kit/dice.js';
import { odds as diceCards } from '../games/dice-cards/odds.js';
import { odds as shutTheBox } from '../games/shut-the-box/odds.js';

export const ALL_ODDS: GameOdds[] = [diceCards, shutTheBox];
