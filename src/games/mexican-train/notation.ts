import type { GameNotation } from 'pipworks/kit/rules';
import { playForm } from 'pipworks/kit/tiles';

export const notation: GameNotation = {
  id: 'mexican-train',
  forms: { play: playForm },
};
