import type { OptionSpecs } from '../../engine/options.js';
import { shutTheBox } from '../../games/shut-the-box/index.js';
import type { BoxView } from '../../games/shut-the-box/view.js';
import { dice } from '../../locales/en/dice.js';
import { shutTheBox as english } from '../../locales/en/shut-the-box.js';
import { defineTable, type TableElement } from '../define-table.js';
import '../pieces/card/index.js';
import '../pieces/die/index.js';
import { BoxBoard } from './board.js';
import { narrator } from './narrator.js';
import { styles } from './styles.js';

export { registerLanguage } from '../../locales/registry.js';
export type { GameEventMap } from '../events.js';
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

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- Apps name the class with `typeof`.
const ShutTheBox: new () => ShutTheBox = defineTable({
  tag: 'shut-the-box',
  ruleset: shutTheBox,
  board: (tools) => new BoxBoard(tools),
  words: narrator,
  loadGuide: () => import('./guide.js'),
  messages: { ...dice, ...english },
  displaySpecs: boxDisplaySpecs,
  sounds: { roll: 'rattle', shut: 'click', pass: 'knock' },
  styles,
});

declare global {
  interface HTMLElementTagNameMap {
    'shut-the-box': ShutTheBox;
  }
}
