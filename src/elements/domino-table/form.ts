import type { Given } from '../../games/dominoes/options.js';
import { misfitsOf, valuesFor, withPreset } from '../../games/dominoes/resolve.js';
import { suggestedTarget } from '../../games/dominoes/search/suggested-target.js';
import type { DominoView } from '../../games/dominoes/view.js';
import type { RulesForm } from '../table/panels/guide.js';

export const form: RulesForm<DominoView> = {
  main: ['variant', 'teams', 'set', 'target'],
  kept: ['teams', 'set', 'rounds'],

  about: (say, given) => say(`about.${(given as Given).variant}`),

  narrow(given) {
    const options = withPreset(given as Given);
    return { unused: Object.keys(misfitsOf(options)), values: valuesFor(options) };
  },

  suggestedTarget,
};
