import { html, nothing, type TemplateResult } from 'lit';
import { isSettled } from '../../engine/view.js';
import type { QqView } from '../../games/domino-qq/view.js';
import type { Board, BoardTools } from '../table/board.js';
import { button } from '../table/frame/controls.js';
import { isBest } from '../table/hints/marks.js';
import type { Scene } from '../table/state/scene.js';
import type { TableState } from '../table/state/table-state.js';
import { dealHand, renderBacks, renderHand } from '../tiles/hand.js';
import { narrator, readValue } from './narrator.js';
import { arranged, renderChips, renderRanks, renderShowdown } from './pieces.js';

type State = TableState<QqView>;

export class QqBoard implements Board<QqView> {
  readonly #tools: BoardTools<QqView>;
  #showsRanks = false;

  constructor(tools: BoardTools<QqView>) {
    this.#tools = tools;
  }

  animateMove(seat: number): void {
    const { motion } = this.#tools;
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

  animateDeal(): void {
    dealHand(this.#tools.motion);
  }

  centre(state: State): TemplateResult {
    const { view, say } = state;
    const toggleRanks = (): void => {
      this.#showsRanks = !this.#showsRanks;
      this.#tools.redraw();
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

  seat(scene: Scene<QqView>, seat: number): TemplateResult {
    const { say, view } = scene;
    if (!view.folded[seat]) return renderBacks(scene, view.handSizes[seat]);
    return html`<i class="state">${say(view.handSizes[seat] ? 'qq.folded' : 'qq.out')}</i>`;
  }

  talk({ say, view }: Scene<QqView>): [seat: number, text: string] | undefined {
    const last = view.history.at(-1);
    if (!last || last.move.type === 'continue' || isSettled(view)) return undefined;
    const { seat, move, chips, allIn } = last;
    if (allIn) return [seat, say('qq.allIn')];
    return [seat, say(`qq.${move.type as 'bet'}`, { n: chips, total: view.bets[seat] })];
  }

  controls(state: State): unknown {
    return state.moves.map((move, index) =>
      button(narrator.nameMove(state, move), () => this.#tools.play(move), {
        primary: !index,
        best: isBest(state, move),
        name: move.type,
      }),
    );
  }
}
