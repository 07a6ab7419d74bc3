import { chickenFoot } from '../../games/chicken-foot/index.js';
import type { ChickenFootView } from '../../games/chicken-foot/view.js';
import { chickenFoot as english } from '../../locales/en/chicken-foot.js';
import { cloth } from '../../locales/en/cloth.js';
import { defineTable, type TableElement } from '../define-table.js';
import '../pieces/tile/index.js';
import { clothStyles } from '../tiles/cloth/styles.js';
import { trainDefinition } from '../trains/definition.js';
import { trainStyles } from '../trains/styles.js';
import { ChickenFootBoard } from './board.js';
import { narrator } from './narrator.js';
import { styles } from './styles.js';

export { registerLanguage } from '../../locales/registry.js';
export type { GameEventMap } from '../events.js';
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
  board: (tools) => new ChickenFootBoard(tools),
  ...trainDefinition,
  words: narrator,
  messages: { ...trainDefinition.messages, ...cloth, ...english },
  loadGuide: () => import('./guide.js'),
  styles: [trainStyles, clothStyles, styles],
});

declare global {
  interface HTMLElementTagNameMap {
    'chicken-foot': ChickenFoot;
  }
}
