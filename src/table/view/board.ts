import type { MoveOf, View } from '../../engine/view.js';
import type { Needs } from '../layout/plan.js';
import type { Award, Motion } from './motion/motion.js';
import type { SeatPosition } from '../model/places.js';
import type { Actions } from '../model/actions.js';
import type { Mood, TableState } from '../model/table-state.js';

/** All that a board may do. It cannot reach the game, storage or the frame. */
export interface BoardTools<V extends View> extends Pick<Actions<V>, 'play' | 'prefer'> {
  /** Has the table drawn again, after a change in what the board itself keeps. */
  redraw(): void;
  /** Has a screen reader say this, and redraws. */
  announce(text: string): void;
  /** Sends focus there after the next drawing, if the table has it. */
  focus(selector: string): void;
  /** Fetches the game's guide, and redraws when it has come. */
  loadGuide(): void;
  /** Has the bots make their moves without pauses, up to a person's turn. */
  skip(): void;
  motion: Motion;
}

/** What there is to see at another player's seat. */
export interface SeatView {
  /** What lies before the seat, where there is room. */
  pieces?: unknown;
  /** A figure or a word on the plate, where there is none. */
  note?: unknown;
  /** For a speech bubble. */
  says?: string;
  mood?: Mood;
}

export interface MenuItem {
  label: string;
  /** A line icon on a grid of 24. */
  icon: string;
  run(): void;
  /** Set for something that is on or off. */
  pressed?: boolean;
}

/** One game's part of a table. It keeps only what the player has half chosen. */
export interface Board<V extends View> {
  needs?(view: V, near: number): Needs;
  /** Called before each drawing: the place to follow the position, and for whatever else has an effect. */
  update?(state: TableState<V>): void;
  /**
   * The region that holds the piece which a move has moved, and so is drawn first: `centre`, `rack`, or one of the board's
   * own. With none, it is the seat's. A board that leaves this out has its centre drawn first.
   */
  lead?(move: MoveOf<V>, isNear: boolean): string | undefined;
  /** The pieces on the cloth. */
  centre(state: TableState<V>): unknown;
  /** What lies at the table's near edge. */
  rack?(state: TableState<V>): unknown;
  /** What lies beside the buttons, while a round is in play. */
  facts?(state: TableState<V>): unknown;
  /** The buttons, while a round is in play. Left out, each legal move that has only a type gets one. */
  controls?(state: TableState<V>): unknown;
  /** What stands before the buttons between rounds. */
  interval?(state: TableState<V>): unknown;
  /** What there is at another player's seat. */
  seat?(state: TableState<V>, seat: number, place: SeatPosition): SeatView;
  /** What to say in place of the status line, while a move is half chosen. */
  status?(state: TableState<V>): string | undefined;
  /** A list of the board's own that lies over the table. */
  drawer?(state: TableState<V>): unknown;
  menu?(state: TableState<V>): MenuItem[];
  /** The points that the last move made. `gains` is what each seat's score has risen by. */
  awards?(view: V, gains: number[]): Award[];
  /** Whether a round that is not over yet has a sum to show. */
  isCounting?(view: V): boolean;
  /** The position has changed: the place to drop whatever was half chosen. */
  reset?(): void;
  /** Escape has been pressed. Returns whether there was anything to put back. */
  back?(): boolean;
}

export type CreateBoard<V extends View> = (tools: BoardTools<V>) => Board<V>;
