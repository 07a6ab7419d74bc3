import { html, nothing, type TemplateResult } from 'lit';
import type { Loose } from '../../engine/options.js';
import { options, type QqOptions } from '../../games/domino-qq/options.js';
import type { QqView } from '../../games/domino-qq/view.js';
import { propertiesFor } from '../table/attributes.js';
import type { TableState } from '../table/context.js';
import { button } from '../table/controls.js';
import { GameTable } from '../table/game-table.js';
import { isBest } from '../table/hints.js';
import { dealHand, renderHand } from '../tiles/hand.js';
import { tileLooks } from '../tiles/looks.js';
import { tileStyles } from '../tiles/styles.js';
import { definition } from './definition.js';
import { readValue } from './narrator.js';
import { arranged, renderChips, renderRanks, renderShowdown } from './pieces.js';
import { styles } from './styles.js';

type State = TableState<QqView>;

export interface DominoQq extends Loose<Omit<QqOptions, 'players'>> {}

/**
 * Domino QQ: four tiles as two pairs, and two rounds of betting with play chips.
 *
 * @tag domino-qq
 * @csspart hand - The hand on show, and the hands at a showdown.
 * @csspart tile - Each tile.
 */
export class DominoQq extends GameTable<QqView> {
  static override properties = propertiesFor(options, tileLooks);

  static override styles = [GameTable.styles, tileStyles, styles];

  declare faces?: 'pips' | 'numbers' | (string & {}) | null;

  #showsRanks = false;

  constructor() {
    super(definition);
  }

  /** @internal */
  protected animateMove(seat: number): void {
    const { motion } = this.table;
    const from = motion.spotOf(motion.find(`[data-seat="${seat}"]`), 20);
    const middle = motion.spotOf(motion.find('.field'), 20);
    const before = new Set(motion.findAll('.chips i, .held'));
    motion.afterUpdate(() => {
      const added = motion.findAll('.chips i, .held').filter((piece) => !before.has(piece));
      added.forEach((piece, index) =>
        motion.fly(piece, piece.matches('.held') ? middle : from, { delay: index * 40 }),
      );
    });
  }

  /** @internal */
  protected override animateDeal(): void {
    dealHand(this.table.motion);
  }

  /** @internal */
  protected renderBoard(state: State): TemplateResult {
    const { view, say } = state;
    const toggleRanks = (): void => {
      this.#showsRanks = !this.#showsRanks;
      this.requestUpdate();
    };
    const hasFolded = view.seat !== null && view.folded[view.seat];
    const pot = view.pot || view.pots.reduce((chips, each) => chips + each.chips, 0);
    return html`<div class="felt ${hasFolded ? 'folded' : ''}">
      <div class="strip">
        <span class="end-of-strip"
          >${button(say('qq.ranks'), toggleRanks, { pressed: this.#showsRanks, focus: null })}</span
        >
      </div>
      <div class="field">
        ${
          view.hands
            ? renderShowdown(state, view.hands)
            : html`<div class="pot ${view.pot ? '' : 'paid'}">
                  ${renderChips(pot, view.options.ante)}
                  <p class="fact">${say('qq.pot', { n: pot })}</p>
                </div>
                ${renderHand(state, arranged(view.hand), () => ({}))}
                <p class="worth">${readValue(state)}</p>`
        }
        ${this.#showsRanks ? renderRanks(state) : nothing}
      </div>
    </div>`;
  }

  /** @internal */
  protected renderControls(state: State): unknown {
    return state.moves.map((move, index) =>
      button(definition.narrator.nameMove(state, move), () => this.table.play(move), {
        primary: !index,
        best: isBest(state, move),
        name: move.type,
      }),
    );
  }
}
