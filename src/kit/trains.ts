/** `pipworks/kit/trains`: games in which each round grows from one double, and the lowest count wins. It loads no DOM. */
export { FastTable } from './trains/fast-table.js';
export { normalisePlay, whyNotOn } from './trains/illegal.js';
export { trainInfo } from './trains/info.js';
export { highestIn, link, linksOf, NUMBERS, unlink, type Links } from './trains/links.js';
export { resolveTrain, trainOptions, type TrainOptions } from './trains/options.js';
export { pacing } from './trains/pacing.js';
export {
  costOf,
  deal,
  draw,
  emptyTable,
  endTurn,
  engineOf,
  isBlockedAt,
  isLastRound,
  isSomeoneOut,
  lacking,
  laidIn,
  movesOn,
  playsOn,
  scoreRound,
  withoutTile,
} from './trains/rules.js';
export { solverFor } from './trains/search.js';
export { type Arm, type Play, type TrainMove, type TrainPlayed, type TrainState } from './trains/state.js';
export { piecesOf, type TrainPieces } from './trains/view.js';
