import type { ReactiveElement } from 'lit';
import type { View } from '../../engine/view.js';
import type { Announcer } from '../access/announcer.js';
import type { FocusController } from '../access/focus.js';
import type { LanguageController } from '../access/language.js';
import type { Notices } from '../panels/notices.js';
import type { LayoutController } from './layout-controller.js';

/** What a table lends to the parts that load on demand. */
export interface TableTools<V extends View> {
  host: ReactiveElement;
  language: LanguageController;
  announcer: Announcer;
  notices: Notices;
  focus: FocusController;
  layout: LayoutController<V>;
  /** Resolves to whether they came. The styles of sheets are among them. */
  loadPanels(): Promise<boolean>;
}
