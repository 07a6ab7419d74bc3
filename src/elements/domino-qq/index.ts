import { dominoQq } from '../../games/domino-qq/index.js';
import type { QqView } from '../../games/domino-qq/view.js';
import { dominoQq as english } from '../../locales/en/domino-qq.js';
import { tiles } from '../../locales/en/tiles.js';
import { defineTable, type TableElement } from '../define-table.js';
import '../pieces/tile/index.js';
import { tileDisplaySpecs } from '../tiles/display-specs.js';
import { tileStyles } from '../tiles/styles.js';
import { QqBoard } from './board.js';
import { narrator } from './narrator.js';
import { styles } from './styles.js';

export { registerLanguage } from '../../locales/registry.js';
export type { GameEventMap } from '../events.js';
export type { DominoQq };

/**
 * Domino QQ: four tiles as two pairs, and two rounds of betting with play chips.
 *
 * @tag domino-qq
 * @csspart hand - The hand on show, and the hands at a showdown.
 * @csspart tile - Each tile.
 */
interface DominoQq extends TableElement<QqView> {
  faces?: 'pips' | 'numbers' | (string & {}) | null;
}

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- Apps name the class with `typeof`.
const DominoQq: new () => DominoQq = defineTable({
  tag: 'domino-qq',
  ruleset: dominoQq,
  board: (tools) => new QqBoard(tools),
  words: narrator,
  loadGuide: () => import('./guide.js'),
  messages: { ...tiles, ...english },
  displaySpecs: tileDisplaySpecs,
  sounds: { check: 'knock', fold: 'slide', bet: 'chips', call: 'chips', raise: 'chips' },
  styles: [tileStyles, styles],
});

declare global {
  interface HTMLElementTagNameMap {
    'domino-qq': DominoQq;
  }
}
