import type { Manifest } from 'pipworks/kit/rules';
import { dominoQq } from './rules/index.js';
import { languages } from './words/languages.js';

export const manifest: Manifest = {
  tag: 'domino-qq',
  ruleset: dominoQq,
  listings: [
    { path: 'domino-qq', title: 'Domino QQ', about: 'Bet play chips on two pairs.', pieces: ['5-4', '6-3'] },
  ],
  languages,
  loadTable: () => import('./table/index.js'),
};
