import type { Pacing } from 'pipworks/kit/rules';
import { endsTurn } from './rules.js';
import type { BoxView } from './view.js';

export const pacing: Pacing<BoxView> = {
  pause({ phase, history }) {
    if (phase === 'choosing') return 1600;
    const last = history.at(-1);
    return last && endsTurn(last) ? 1800 : 900;
  },
  forced: ['pass'],
  isRoutine: ({ type }, choices) => choices === 1 && type !== 'shut',
};
