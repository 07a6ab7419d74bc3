import { mexicanTrain } from '../../games/mexican-train/index.js';
import type { MexicanTrainView } from '../../games/mexican-train/view.js';
import { mexicanTrain as english } from '../../locales/en/mexican-train.js';
import { defineTable, type TableElement } from '../define-table.js';
import '../pieces/tile/index.js';
import { trainDefinition } from '../trains/definition.js';
import { trainStyles } from '../trains/styles.js';
import { MexicanTrainBoard } from './board.js';
import { narrator } from './narrator.js';
import { styles } from './styles.js';

export { registerLanguage } from '../../locales/registry.js';
export type { GameEventMap } from '../events.js';
export type { MexicanTrain };

/**
 * Mexican Train: a train for each of two to ten players, one for all, and doubles to cover.
 *
 * @tag mexican-train
 * @csspart hand - The hand on show, and all hands once they are turned over.
 * @csspart tile - Each tile.
 * @csspart played - Each tile on the table.
 */
interface MexicanTrain extends TableElement<MexicanTrainView> {
  faces?: 'pips' | 'numbers' | (string & {}) | null;
}

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- Apps name the class with `typeof`.
const MexicanTrain: new () => MexicanTrain = defineTable({
  tag: 'mexican-train',
  ruleset: mexicanTrain,
  board: (tools) => new MexicanTrainBoard(tools),
  ...trainDefinition,
  words: narrator,
  messages: { ...trainDefinition.messages, ...english },
  loadGuide: () => import('./guide.js'),
  styles: [trainStyles, styles],
});

declare global {
  interface HTMLElementTagNameMap {
    'mexican-train': MexicanTrain;
  }
}
