/** `pipworks/engine`: the games without a page. All that is exported here is a promise to keep. */
export { analyse, chooseMove } from './engine/bots.js';
export { IllegalMoveError } from './engine/errors.js';
export { createGame } from './engine/game.js';
export { restoreGame } from './engine/restore.js';
export { diceCards } from './games/dice-cards/index.js';
export { dominoes } from './games/dominoes/index.js';

export type { Game, SavedGame } from './engine/game.js';
export type { Analysis, Ruleset, Script, View } from './engine/ruleset.js';
export type { Level, Seat } from './engine/seats.js';
export type { DiceCardsMove } from './games/dice-cards/rules.js';
export type { DiceCardsView } from './games/dice-cards/view.js';
export type { DominoMove } from './games/dominoes/state.js';
export type { DominoView } from './games/dominoes/view.js';
