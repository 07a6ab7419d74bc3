import type { GameNotation } from 'pipworks/kit/rules';
import { playForm } from 'pipworks/kit/tiles';

export const notation: GameNotation = {
  id: 'chicken-foot',
  forms: { play: playForm },
};
