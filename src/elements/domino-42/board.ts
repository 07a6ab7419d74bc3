import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { bidOf } from '../../games/forty-two/bids.js';
import { sitsOut, type FortyTwoMove } from '../../games/forty-two/rules.js';
import { isTrump, powerOf, suitLed } from '../../games/forty-two/tricks.js';
import type { FortyTwoView } from '../../games/forty-two/view.js';
import { idOf } from '../../games/tiles/tiles.js';
import type { Board, BoardTools } from '../table/board.js';
import { button } from '../table/frame/controls.js';
import { isBest } from '../table/hints/marks.js';
import type { Scene } from '../table/state/scene.js';
import type { TableState } from '../table/state/table-state.js';
import { dragTile } from '../tiles/drag.js';
import {
  dealHand,
  renderBacks,
  renderHand,
  renderShown,
  renderTiles,
  spotOfTile,
  type Held,
} from '../tiles/hand.js';
import { nameBid, nameTrump } from './narrator.js';
import { renderChoices, renderContract, renderTrick } from './pieces.js';

type State = TableState<FortyTwoView>;

/** Trumps first, from the highest, and then the rest by their higher number. */
function sorted(view: FortyTwoView): string[] {
  const order = (tile: string): number =>
    isTrump(tile, view) ? 100 + powerOf(tile, suitLed(tile, view), view) : idOf(tile);
  return [...view.hand].sort((a, b) => order(b) - order(a));
}

export class FortyTwoBoard implements Board<FortyTwoView> {
  readonly #tools: BoardTools<FortyTwoView>;
  #looksBack = false;

  constructor(tools: BoardTools<FortyTwoView>) {
    this.#tools = tools;
  }

  reset(): void {
    this.#looksBack = false;
  }

  animateMove(seat: number, move: FortyTwoMove): void {
    const { motion } = this.#tools;
    if (move.type !== 'play') return;
    const from = spotOfTile(motion, seat, move.tile);
    motion.afterUpdate(() =>
      motion.fly(
        motion.find(`.trick [data-tile="${move.tile}"]`),
        from && { ...from, width: 2 * from.width },
        { turn: 90 },
      ),
    );
  }

  animateDeal(): void {
    dealHand(this.#tools.motion);
  }

  centre(state: State): TemplateResult {
    const { view, say, moves, players } = state;
    const { motion, play } = this.#tools;
    const playTile = (tile: string): void => play({ type: 'play', tile });
    const choices = moves.filter(({ type }) => type === 'bid' || type === 'trump');
    // A trick that is taken stays on the table until the next is led.
    const taken = this.#looksBack || !view.trick.length ? view.lastTrick : null;
    const held = (tile: string): Held => ({
      playable: moves.some((move) => move.type === 'play' && move.tile === tile),
      best: isBest(state, { type: 'play', tile }),
      tag: isTrump(tile, view) ? say('ft.trump') : undefined,
    });
    const shown = view.hands?.flatMap((hand, seat) =>
      hand.length ? [{ name: players[seat].name, pieces: renderTiles(state, hand) }] : [],
    );
    // The hand is drawn anew when trumps reorder it, so that this does not count as a layout shift.
    return html`<div class="felt" @pointerdown=${(event: PointerEvent) => dragTile(event, motion, playTile)}>
      ${renderContract(state)}
      <div class="field">
        ${choices.length ? renderChoices(state, choices, play) : renderTrick(state, taken?.plays ?? view.trick, taken)}
      </div>
      ${shown ? renderShown(state, shown) : keyed(view.trump, renderHand(state, sorted(view), held, playTile))}
    </div>`;
  }

  seat(scene: Scene<FortyTwoView>, seat: number): TemplateResult {
    const { say, view } = scene;
    return sitsOut(view, seat) ? html`<i>${say('ft.idle')}</i>` : renderBacks(scene, view.handSizes[seat]);
  }

  talk({ say, view }: Scene<FortyTwoView>): [seat: number, text: string] | undefined {
    const { seat = 0, move } = view.history.at(-1) ?? {};
    if (move?.type === 'bid') return [seat, nameBid(say, bidOf(seat, move))];
    if (move?.type === 'trump') return [seat, nameTrump(say, move.suit)];
    return move?.type === 'pass' ? [seat, say('ft.pass')] : undefined;
  }

  controls(state: State): unknown {
    const { view, say, moves } = state;
    if (view.trump === null) {
      const passes = moves.filter(({ type }) => type === 'pass');
      return passes.map((move) =>
        button(say('ft.pass'), () => this.#tools.play(move), { primary: true, best: isBest(state, move) }),
      );
    }
    const lookBack = (): void => {
      this.#looksBack = !this.#looksBack;
      this.#tools.redraw();
    };
    return button(say('ft.lastTrick'), lookBack, {
      pressed: this.#looksBack,
      disabled: !view.lastTrick || !view.trick.length,
      focus: null,
    });
  }
}
