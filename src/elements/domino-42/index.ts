import { fortyTwo } from '../../games/forty-two/index.js';
import type { FortyTwoView } from '../../games/forty-two/view.js';
import { fortyTwo as english } from '../../locales/en/forty-two.js';
import { tiles } from '../../locales/en/tiles.js';
import { defineTable, type TableElement } from '../define-table.js';
import '../pieces/tile/index.js';
import { tileDisplaySpecs } from '../tiles/display-specs.js';
import { tileStyles } from '../tiles/styles.js';
import { FortyTwoBoard } from './board.js';
import { narrator } from './narrator.js';
import { styles } from './styles.js';

export { registerLanguage } from '../../locales/registry.js';
export type { GameEventMap } from '../events.js';
export type { Domino42 };

/**
 * Texas 42: bidding, trumps and tricks, for two teams of two.
 *
 * @tag domino-42
 * @csspart hand - The hand on show, and all hands once they are turned over.
 * @csspart tile - Each tile.
 */
interface Domino42 extends TableElement<FortyTwoView> {
  faces?: 'pips' | 'numbers' | (string & {}) | null;
}

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- Apps name the class with `typeof`.
const Domino42: new () => Domino42 = defineTable({
  tag: 'domino-42',
  ruleset: fortyTwo,
  board: (tools) => new FortyTwoBoard(tools),
  words: narrator,
  loadGuide: () => import('./guide.js'),
  messages: { ...tiles, ...english },
  displaySpecs: tileDisplaySpecs,
  sounds: { play: 'click', pass: 'knock' },
  styles: [tileStyles, styles],
});

declare global {
  interface HTMLElementTagNameMap {
    'domino-42': Domino42;
  }
}
