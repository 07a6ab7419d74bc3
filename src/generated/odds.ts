// The build writes this file from src/games/list.json.
import type { GameOdds } from '../kit/dice.js';

export const ALL_ODDS: GameOdds[] = [];
