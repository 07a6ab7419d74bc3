import type { TemplateResult } from 'lit';
import type { Preferences } from '../connect/preferences.js';
import type { View } from '../engine/view.js';
import type { MenuItem } from './board.js';
import type { FrameContent } from './frame/frame.js';
import type { Display, TableState } from './state/table-state.js';

/** Something that loads on demand and has a say in the whole table, as rooms do. */
export interface Extension<V extends View> {
  adjust(display: Display<V>): Display<V>;
  /** Whether it keeps these choices of the player's itself, and `adjust` gives them back. */
  keeps(changes: Preferences): boolean;
  /** For the toolbar, in the place that Undo has. */
  tool(state: TableState<V>): unknown;
  menu(state: TableState<V>): MenuItem[];
  /** Draws the frame, with the table's own `content` or without. */
  render(display: Display<V>, state: TableState<V> | undefined, content: FrameContent): TemplateResult;
}

/** What an article puts round a table. It loads on demand too. */
export interface ArticleParts<V extends View> {
  adjust(display: Display<V>): Display<V>;
  /** `status` takes the place of the table's own. */
  render(
    display: Display<V>,
    state: TableState<V> | undefined,
  ): Pick<FrameContent, 'above' | 'below'> & { status?: string };
}
