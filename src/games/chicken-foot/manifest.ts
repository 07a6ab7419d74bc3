import type { Manifest } from 'pipworks/kit/rules';
import { trainGlimpse } from 'pipworks/kit/trains';
import { chickenFoot } from './rules/index.js';
import { languages } from './words/languages.js';

export const manifest: Manifest = {
  tag: 'chicken-foot',
  ruleset: chickenFoot,
  listings: [
    {
      path: 'chicken-foot',
      title: 'Chicken Foot',
      about: 'Every double needs three toes.',
      pieces: ['9-9', '9-3'],
    },
  ],
  glimpse: trainGlimpse,
  languages,
  loadTable: () => import('./table/index.js'),
};
