import { solverFor } from '../trains/search.js';
import { MexicanTable } from './fast-table.js';
import type { MexicanTrainView } from './view.js';

export const { analyse, choose } = solverFor<MexicanTrainView>({
  createTable: (view) => new MexicanTable(view),
  signature: (_, move) => JSON.stringify(move),
});
