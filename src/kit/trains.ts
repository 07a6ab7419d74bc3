/** `pipworks/kit/trains`: games in which each round grows from one double, and the lowest count wins. It loads no DOM. */

// The rules.
export { trainGlimpse } from './trains/glimpse.js';
export { normalisePlay } from './trains/normalise-play.js';
export { trainPad } from './trains/pad.js';
export { trainParts } from './trains/parts.js';
export { resolveTrain, trainOptions, type TrainOptions } from './trains/options.js';
export { costOf, engineOf, laidIn } from './trains/rules.js';
export type { Arm, Play, TrainMove, TrainPlayed, TrainState } from './trains/state.js';
export { TrainRules } from './trains/train-rules.js';
export { trainView, type TrainPieces } from './trains/view.js';

// The bots.
export { FastTable } from './trains/fast-table.js';
export { highestIn, Links } from './trains/links.js';
export { trainSolver } from './trains/solver.js';

// The coach.
export { trainFault, trainTrack, type Laying } from './trains/coach.js';
