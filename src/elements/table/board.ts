import type { ReactiveController } from 'lit';
import type { MoveOf, View } from '../../engine/view.js';
import type { Motion } from './motion/motion.js';
import type { Actions } from './state/actions.js';
import type { Scene } from './state/scene.js';
import type { TableState } from './state/table-state.js';

/** All that a board may do. It cannot reach the game, storage or the frame. */
export interface BoardTools<V extends View> extends Pick<Actions<V>, 'play' | 'prefer'> {
  /** Has the table drawn again, after a change in what the board itself keeps. */
  redraw(): void;
  /** Has a screen reader say this, and redraws. */
  announce(text: string): void;
  /** Sends focus there after the next drawing, if the table has it. */
  focus(selector: string): void;
  addController(controller: ReactiveController): void;
  motion: Motion;
}

/** One game's part of a table. It keeps only what the player has half chosen. */
export interface Board<V extends View> {
  /** The pieces. */
  centre(state: TableState<V>): unknown;
  /** What a seat's plaque shows beside its name and score. */
  seat(scene: Scene<V>, seat: number): unknown;
  /** The buttons under the pieces, while a round is in play. */
  controls(state: TableState<V>): unknown;
  /** What a seat has just said, for a speech bubble. */
  talk?(scene: Scene<V>): [seat: number, text: string] | undefined;
  /** What to say in place of the status line, while a move is half chosen. */
  status?(state: TableState<V>): string | undefined;
  /** The position has changed: the place to drop whatever was half chosen. */
  reset?(): void;
  /** Called while the pieces still lie as they did before the move. `view` is the one after it. */
  animateMove(seat: number, move: MoveOf<V>, view: V): void;
  /** Called once a new round's pieces are in place. */
  animateDeal?(): void;
}

export type CreateBoard<V extends View> = (tools: BoardTools<V>) => Board<V>;
