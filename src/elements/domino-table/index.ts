import { dominoes } from '../../games/dominoes/index.js';
import type { DominoView } from '../../games/dominoes/view.js';
import { cloth } from '../../locales/en/cloth.js';
import { dominoes as english } from '../../locales/en/dominoes.js';
import { laying } from '../../locales/en/laying.js';
import { tiles } from '../../locales/en/tiles.js';
import { defineTable, type TableElement } from '../define-table.js';
import '../pieces/tile/index.js';
import { clothStyles } from '../tiles/cloth/styles.js';
import { layingStyles } from '../tiles/laying-styles.js';
import { tileStyles } from '../tiles/styles.js';
import { LineBoard } from './board.js';
import { displaySpecs, isAnticlockwise } from './display-specs.js';
import { narrator } from './narrator.js';
import { styles } from './styles.js';

export { registerLanguage } from '../../locales/registry.js';
export type { GameEventMap } from '../events.js';
export type { DominoTable };

/**
 * The line games of dominoes: block, draw, Bergen, muggins, All Fives, Fives and Threes, and the Puerto Rican, Dominican, Cuban and Jamaican games.
 *
 * @tag domino-table
 * @csspart hand - The hand on show, and all hands once they are turned over.
 * @csspart tile - Each tile.
 * @csspart played - Each tile in the line of play.
 */
interface DominoTable extends TableElement<DominoView> {
  faces?: 'pips' | 'numbers' | (string & {}) | null;
  direction?: 'clockwise' | 'anticlockwise' | (string & {}) | null;
}

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- Apps name the class with `typeof`.
const DominoTable: new () => DominoTable = defineTable({
  tag: 'domino-table',
  ruleset: dominoes,
  board: (tools) => new LineBoard(tools),
  words: narrator,
  loadGuide: () => import('./guide.js'),
  messages: { ...tiles, ...laying, ...cloth, ...english },
  displaySpecs,
  isAnticlockwise,
  sounds: { play: 'click', pass: 'knock', draw: 'slide', call: 'chips' },
  styles: [tileStyles, layingStyles, clothStyles, styles],
});

declare global {
  interface HTMLElementTagNameMap {
    'domino-table': DominoTable;
  }
}
