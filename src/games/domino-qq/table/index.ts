import { defineTable, withTiles, type TableElement } from 'pipworks/kit/table';
import { dominoQq } from '../rules/index.js';
import type { QqView } from '../rules/view.js';
import { english } from '../words/en.js';
import { languages } from '../words/languages.js';
import { QqBoard } from './board.js';
import { narrator } from './narrator.js';
import { styles } from './styles.js';

export { registerLanguage, type GameEventMap } from 'pipworks/kit/table';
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
  uses: [withTiles],
  board: (tools) => new QqBoard(tools),
  words: narrator,
  loadGuide: () => import('./guide.js'),
  loadCoach: () => import('../coach/index.js'),
  messages: english,
  languages,
  sounds: { check: 'knock', fold: 'slide', bet: 'chips', call: 'chips', raise: 'chips' },
  styles,
});

declare global {
  interface HTMLElementTagNameMap {
    'domino-qq': DominoQq;
  }
}
