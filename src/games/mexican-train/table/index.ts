import {
  defineTable,
  PipworksTile,
  trainDefinition,
  trainStyles,
  type TableElement,
} from 'pipworks/kit/table';
import { mexicanTrain } from '../rules/index.js';
import type { MexicanTrainView } from '../rules/view.js';
import { mexicanTrain as english } from '../words/en.js';
import { MexicanTrainBoard } from './board.js';
import { narrator } from './narrator.js';
import { styles } from './styles.js';

export { registerLanguage } from 'pipworks/kit/table';
export type { GameEventMap } from 'pipworks/kit/table';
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
  pieces: [PipworksTile],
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
