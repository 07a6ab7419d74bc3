import type { MessageKey } from '../../../locales/messages.js';
import type { Say } from '../../../locales/speaker.js';
import type { Catalogue } from '../games/catalogue.js';
import type { Navigation } from '../navigation.js';

export type Screen = 'games' | 'record' | 'player';

/** What came of the last thing that the player did, and the part of the screen that it belongs to. */
export interface Message {
  part: string;
  text: string;
  isProblem?: boolean;
  /** It goes by itself once the server answers again. */
  isPassing?: boolean;
}

/** What every screen is drawn with. */
export interface HomeScene {
  say: Say;
  catalogue: Catalogue;
  navigation: Navigation;
  message?: Message;
  show(screen: Screen): void;
  attempt(part: string, work: () => Promise<MessageKey | void>): void;
}
