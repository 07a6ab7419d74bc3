import { trainSolver } from 'pipworks/kit/trains';
import { MexicanTable } from './fast-table.js';
import type { MexicanTrainView } from '../rules/view.js';

export const { analyse, choose } = trainSolver<MexicanTrainView>({
  createTable: (view) => new MexicanTable(view),
  signature: (_, move) => JSON.stringify(move),
});
