import { solverFor } from '../trains/search.js';
import { ChickenTable } from './fast-table.js';
import type { ChickenFootView } from './view.js';

export const { analyse, choose } = solverFor<ChickenFootView>({
  createTable: (view) => new ChickenTable(view),
  signature: ({ arms }, move) =>
    move.type === 'play' ? `${move.tile} ${arms.find(({ end }) => end === move.end)!.pips}` : move.type,
});
