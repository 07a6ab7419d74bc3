/** `pipworks/engine`: the games without a page. All that is exported here is a promise to keep. */
export { analyse, chooseMove } from './engine/bots/bots.js';
export { IllegalMoveError, SaveError, SetupError } from './engine/errors.js';
export { createGame } from './engine/game.js';
export { restoreGame } from './engine/saves/restore.js';
export { simulate } from './engine/bots/simulate.js';
export * from './generated/rules.js';
export { odds } from './features/odds.js';
export { formatMoves, parseMoves } from './features/notation.js';

export type { ErrorCode } from './engine/errors.js';
export type { Game, SavedGame } from './engine/game.js';
export type { Ruleset } from './engine/ruleset.js';
export type { Bot, Level, Seat } from './engine/seats.js';
export type { Simulation } from './engine/bots/simulate.js';
export type { Analysis, Move, Script, View } from './engine/view.js';
export type { TrainMove } from './kit/trains/state.js';
