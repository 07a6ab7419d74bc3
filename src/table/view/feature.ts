import type { Send, TableUpdate } from '../../connect/connection.js';
import type { Preferences } from '../../connect/preferences.js';
import type { View } from '../../engine/view.js';
import type { CrossDocumentElement } from '../../page/cross-document-element.js';
import type { Display, Staged, TableState } from '../model/table-state.js';
import type { TableModel } from '../model/table-model.js';
import type { Announcer } from './access/announcer.js';
import type { FocusController } from './access/focus.js';
import type { LanguageController } from './access/language.js';
import type { MenuItem } from './board.js';
import type { Notices } from './frame/notices.js';
import type { SizeController } from './frame/size-controller.js';
import type { Slots } from './frame/slots.js';
import type { ArtLoader } from './seats/art-loader.js';

/** Something that loads on demand, and has a say in the whole table: its panels, a room or an article. */
export interface Feature<V extends View> {
  /** Changes how the table looks. */
  adjust?(display: Display<V>): Display<V>;
  /** What to show in place of the game's latest position. */
  inPlaceOf?(update: TableUpdate<V>): Staged<V>;
  /** Called before each drawing: the place for whatever has an effect. There is no `state` without a game. */
  update?(display: Display<V>, state: TableState<V> | undefined): void;
  /** Fills the table's slots, and changes nothing. */
  render(display: Display<V>, state: TableState<V> | undefined): Slots;
  menu?(state: TableState<V>): MenuItem[];
  /** Whether it keeps these choices of the player's itself, and `adjust` gives them back. */
  keeps?(changes: Preferences): boolean;
}

/** The review, the tracker and the lessons. The panels fetch it when one of them is asked for, and draw it over their own. */
export interface CoachingFeature<V extends View> extends Required<Omit<Feature<V>, 'menu' | 'keeps'>> {
  review(version: number): Promise<void>;
  toggleTracker(): void;
  /** Opens the list of lessons. */
  showPath(): Promise<void>;
}

/** What a table lends to its features. */
export interface TableTools<V extends View> {
  host: CrossDocumentElement;
  model: TableModel<V>;
  send: Send<V>;
  language: LanguageController;
  announcer: Announcer;
  notices: Notices;
  focus: FocusController;
  sizes: SizeController;
  art: ArtLoader;
  /** The board's own items, and those of the features. */
  menu(state: TableState<V>): MenuItem[];
  /** Resolves to whether they came. The styles of sheets are among them. */
  loadPanels(): Promise<boolean>;
}
