import { solverFor } from '../trains/search.js';
import { ChickenTable } from './fast-table.js';
import { signature, type ChickenFootView } from './view.js';

export const { analyse, choose } = solverFor<ChickenFootView>({
  createTable: (view) => new ChickenTable(view),
  signature,
});
