// The build writes this file from src/games/list.json.
import type { GameNotation } from '../text/notation/form.js';

export const ALL_NOTATIONS: GameNotation[] = [];
