import {
  defineTable,
  withCloth,
  withLaying,
  withTiles,
  withTrains,
  type TableElement,
} from 'pipworks/kit/table';
import { chickenFoot } from '../rules/index.js';
import type { ChickenFootView } from '../rules/view.js';
import { english } from '../words/en.js';
import { languages } from '../words/languages.js';
import { ChickenFootBoard } from './board.js';
import { narrator } from './narrator.js';
import { styles } from './styles.js';

export { registerLanguage, type GameEventMap } from 'pipworks/kit/table';
export type { ChickenFoot };

/**
 * Chicken Foot: for two to ten players, where every double is a foot that needs three toes.
 *
 * @tag chicken-foot
 * @csspart hand - The hand on show, and all hands once they are turned over.
 * @csspart tile - Each tile.
 * @csspart played - Each tile on the table.
 */
interface ChickenFoot extends TableElement<ChickenFootView> {
  faces?: 'pips' | 'numbers' | (string & {}) | null;
}

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- Apps name the class with `typeof`.
const ChickenFoot: new () => ChickenFoot = defineTable({
  tag: 'chicken-foot',
  ruleset: chickenFoot,
  uses: [withTiles, withLaying, withTrains, withCloth],
  board: (tools) => new ChickenFootBoard(tools),
  saysRound: true,
  sounds: { play: 'click', pass: 'knock', draw: 'slide' },
  words: narrator,
  messages: english,
  languages,
  loadGuide: () => import('./guide.js'),
  loadCoach: () => import('../coach/index.js'),
  styles,
});

declare global {
  interface HTMLElementTagNameMap {
    'chicken-foot': ChickenFoot;
  }
}
