import {
  defineTable,
  PipworksTile,
  tileDisplaySpecs,
  tiles,
  tileStyles,
  type TableElement,
} from 'pipworks/kit/table';
import { dominoQq } from '../rules/index.js';
import type { QqView } from '../rules/view.js';
import { dominoQq as english } from '../words/en.js';
import { QqBoard } from './board.js';
import { narrator } from './narrator.js';
import { styles } from './styles.js';

export { registerLanguage } from 'pipworks/kit/table';
export type { GameEventMap } from 'pipworks/kit/table';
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
  pieces: [PipworksTile],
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
