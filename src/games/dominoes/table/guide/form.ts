import type { RulesForm } from 'pipworks/kit/table';
import type { Given } from '../../rules/options.js';
import { misfitsOf, valuesFor, withPreset } from '../../rules/resolve.js';
import { suggestedTarget } from '../../bots/search/suggested-target.js';
import type { DominoView } from '../../rules/view.js';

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
