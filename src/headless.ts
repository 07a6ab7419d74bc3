/** `pipworks/engine`: the games without a page. All that is exported here is a promise to keep. */
export { analyse, chooseMove } from './engine/bots.js';
export { IllegalMoveError } from './engine/errors.js';
export { createGame } from './engine/game.js';
export { restoreGame } from './engine/restore.js';
export { simulate } from './engine/simulate.js';
export { diceCards } from './games/dice-cards/index.js';
export { dominoes } from './games/dominoes/index.js';
export { dominoQq } from './games/domino-qq/index.js';
export { fortyTwo } from './games/forty-two/index.js';
export { shutTheBox } from './games/shut-the-box/index.js';

export type { Game, SavedGame } from './engine/game.js';
export type { Ruleset } from './engine/ruleset.js';
export type { Level, Seat } from './engine/seats.js';
export type { Simulation } from './engine/simulate.js';
export type { Analysis, Script, View } from './engine/view.js';
export type { DiceCardsView } from './games/dice-cards/view.js';
export type { QqView } from './games/domino-qq/view.js';
export type { DominoView } from './games/dominoes/view.js';
export type { FortyTwoView } from './games/forty-two/view.js';
export type { BoxView } from './games/shut-the-box/view.js';
