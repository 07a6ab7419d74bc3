import type { TemplateResult } from 'lit';
import type { View } from '../../engine/view.js';
import type { Announcer } from './access/announcer.js';
import type { FocusController } from './access/focus.js';
import type { LanguageController } from './access/language.js';
import type { MenuItem } from './board.js';
import type { FrameContent } from './frame/frame.js';
import type { Notices } from './panels/notices.js';
import type { Stage } from './state/stage.js';
import type { Display, TableState } from './state/table-state.js';

/** What a table lends to an extension. */
export interface ExtensionTools<V extends View> {
  language: LanguageController;
  announcer: Announcer;
  notices: Notices;
  focus: FocusController;
  stage: Stage<V>;
  /** Resolves to whether they came. The styles of sheets are among them. */
  loadPanels(): Promise<boolean>;
}

/** Something that loads on demand and has a say in the whole table, as rooms do. */
export interface Extension<V extends View> {
  adjust(display: Display<V>): Display<V>;
  /** For the toolbar, in the place that Undo has. */
  tool(state: TableState<V>): unknown;
  menu(state: TableState<V>): MenuItem[];
  /** Draws the frame, with the table's own `content` or without. */
  render(display: Display<V>, state: TableState<V> | undefined, content: FrameContent): TemplateResult;
}
