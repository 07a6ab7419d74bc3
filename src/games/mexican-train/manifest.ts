import type { Manifest } from 'pipworks/kit/rules';
import { trainGlimpse } from 'pipworks/kit/trains';
import { mexicanTrain } from './rules/index.js';
import { languages } from './words/languages.js';

export const manifest: Manifest = {
  tag: 'mexican-train',
  ruleset: mexicanTrain,
  listings: [
    {
      path: 'mexican-train',
      title: 'Mexican Train',
      about: 'A train each and one for all, for up to ten.',
      pieces: ['12-12', '12-7'],
    },
  ],
  glimpse: trainGlimpse,
  languages,
  loadTable: () => import('./table/index.js'),
};
