import { rollForm } from 'pipworks/kit/dice';
import { listForm, type GameNotation } from 'pipworks/kit/rules';

export const notation: GameNotation = {
  id: 'shut-the-box',
  forms: { roll: rollForm, shut: listForm('tiles', 'shut 1 6') },
};
