/** `pipworks/kit`: what a new game is made with. All that is exported here is a promise to keep. */
import { defineTable as makeTable } from './elements/define-table.js';
import './elements/pieces/card/index.js';
import './elements/pieces/die/index.js';
import './elements/pieces/tile/index.js';
import type { defineRuleset as makeRuleset } from './engine/define-ruleset.js';
import { guestBoard, guestStyles } from './kit/guest-board.js';
import { guestRuleset } from './kit/guest-ruleset.js';
import { checkRulesetParts } from './kit/ruleset-checks.js';
import { checkTableParts } from './kit/table-checks.js';
import { playTrial } from './kit/trial.js';

export { button } from './elements/table/frame/controls.js';
export { SetupError } from './engine/errors.js';
export { randomAt, shuffled } from './engine/random.js';
export { opening } from './engine/rounds.js';

export type { TableElement } from './elements/define-table.js';
export type { Board } from './elements/table/board.js';
export type { Scene } from './elements/table/state/scene.js';
export type { TableState } from './elements/table/state/table-state.js';
export type { Input, State } from './engine/ruleset.js';
export type { Played } from './engine/view.js';

/**
 * Makes a game's rules of options, a statechart, legal moves and a view. It tries them out in two short games.
 * @throws TypeError with the code `bad-definition`, and the name of the part that is wrong.
 */
export const defineRuleset: typeof makeRuleset = (parts) => {
  checkRulesetParts(parts);
  const ruleset = guestRuleset(parts as never);
  playTrial(ruleset, !parts.solver);
  return ruleset as never;
};

/**
 * Makes a game's tag of a ruleset, a board and its words, and registers it.
 * @throws TypeError with the code `bad-definition`, and the name of the part that is wrong.
 */
export const defineTable: typeof makeTable = (parts) => {
  checkTableParts(parts);
  const board = guestBoard(parts.tag, parts.board);
  const styles = [guestStyles, parts.styles ?? []];
  return makeTable({ ...parts, board, styles, isGuest: true } as typeof parts);
};
