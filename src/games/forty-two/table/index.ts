import {
  defineTable,
  PipworksTile,
  tileDisplaySpecs,
  tiles,
  tileStyles,
  type TableElement,
} from 'pipworks/kit/table';
import { fortyTwo } from '../rules/index.js';
import type { FortyTwoView } from '../rules/view.js';
import { fortyTwo as english } from '../words/en.js';
import { FortyTwoBoard } from './board.js';
import { narrator } from './narrator.js';
import { styles } from './styles.js';

export { registerLanguage } from 'pipworks/kit/table';
export type { GameEventMap } from 'pipworks/kit/table';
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
  pieces: [PipworksTile],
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
