import type { MessageKey } from '../../../locales/messages.js';
import type { Say } from '../../../locales/speaker.js';
import type { Reviewed } from '../../coach/progress/progress.js';
import type { Message } from '../feedback.js';
import type { Catalogue } from '../lists/catalogue.js';
import type { Navigation } from '../navigation.js';

/** Each starts with the name of its tab or, in the app, its shortcut. */
export type Screen = 'games' | 'daily' | 'record' | 'record-device' | 'player' | 'player-sign-in';

/** What every screen is drawn with. */
export interface HomeScene {
  say: Say;
  catalogue: Catalogue;
  navigation: Navigation;
  /** By the game's id. */
  reviews: ReadonlyMap<string, Reviewed>;
  screen: Screen;
  message?: Message;
  show(screen: Screen): void;
  attempt(part: string, work: () => Promise<MessageKey | void>): void;
}
