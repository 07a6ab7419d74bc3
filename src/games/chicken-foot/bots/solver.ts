import { trainSolver } from 'pipworks/kit/trains';
import { ChickenTable } from './fast-table.js';
import { signature, type ChickenFootView } from '../rules/view.js';

export const { analyse, choose } = trainSolver<ChickenFootView>({
  createTable: (view) => new ChickenTable(view),
  signature,
});
