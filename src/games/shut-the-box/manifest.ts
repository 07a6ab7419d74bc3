import type { Manifest } from 'pipworks/kit/rules';
import { shutTheBox } from './rules/index.js';
import { languages } from './words/languages.js';

export const manifest: Manifest = {
  tag: 'shut-the-box',
  ruleset: shutTheBox,
  listings: [
    { path: 'shut-the-box', title: 'Shut the Box', about: 'Roll, and put the numbers down.', pieces: [5, 3] },
  ],
  languages,
  loadTable: () => import('./table/index.js'),
};
