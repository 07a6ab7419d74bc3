import { defineTable, withLaying, withTiles, withTrains, type TableElement } from 'pipworks/kit/table';
import { mexicanTrain } from '../rules/index.js';
import type { MexicanTrainView } from '../rules/view.js';
import { english } from '../words/en.js';
import { languages } from '../words/languages.js';
import { MexicanTrainBoard } from './board.js';
import { narrator } from './narrator.js';
import { styles } from './styles.js';

export { registerLanguage, type GameEventMap } from 'pipworks/kit/table';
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
  uses: [withTiles, withLaying, withTrains],
  board: (tools) => new MexicanTrainBoard(tools),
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
    'mexican-train': MexicanTrain;
  }
}
