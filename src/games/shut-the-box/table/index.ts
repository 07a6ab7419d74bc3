import { onDemand, type OptionSpecs } from 'pipworks/kit/rules';
import { defineTable, withDice, type TableElement } from 'pipworks/kit/table';
import { shutTheBox } from '../rules/index.js';
import type { BoxView } from '../rules/view.js';
import { english } from '../words/en.js';
import { languages } from '../words/languages.js';
import { BoxBoard } from './board.js';
import * as cards from './cards.part.js';
import { narrator } from './narrator.js';
import { styles } from './styles.js';

export { registerLanguage, type GameEventMap } from 'pipworks/kit/table';
export type { ShutTheBox };

/**
 * Roll the dice, and lay down tiles that add up to the roll.
 *
 * @tag shut-the-box
 * @csspart box - The wooden box.
 * @csspart tile - Each flap.
 * @csspart card - Each card, with `pieces="cards"`.
 * @csspart die - Each die.
 */
interface ShutTheBox extends TableElement<BoxView> {
  pieces?: 'tiles' | 'cards' | (string & {}) | null;
}

const boxDisplaySpecs = {
  pieces: {
    type: 'choice',
    values: ['tiles', 'cards'],
    default: 'tiles',
    description: 'Hinged flaps, or one suit of cards from the Ace up.',
  },
} as const satisfies OptionSpecs;

// The page may have cards of its own.
onDemand(
  cards,
  ({ values }) => (values.pieces ?? 'tiles') !== 'tiles' || document.querySelector('pipworks-card'),
);

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- Apps name the class with `typeof`.
const ShutTheBox: new () => ShutTheBox = defineTable({
  tag: 'shut-the-box',
  ruleset: shutTheBox,
  uses: [withDice],
  board: (tools) => new BoxBoard(tools),
  words: narrator,
  loadGuide: () => import('./guide.js'),
  loadCoach: () => import('../coach/index.js'),
  messages: english,
  languages,
  displaySpecs: boxDisplaySpecs,
  sounds: { roll: 'rattle', shut: 'click', pass: 'knock' },
  styles,
});

declare global {
  interface HTMLElementTagNameMap {
    'shut-the-box': ShutTheBox;
  }
}
