import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Loose } from '../../engine/options.js';
import { options, type FortyTwoOptions } from '../../games/forty-two/options.js';
import type { FortyTwoMove } from '../../games/forty-two/rules.js';
import { isTrump, powerOf, suitLed } from '../../games/forty-two/tricks.js';
import type { FortyTwoView } from '../../games/forty-two/view.js';
import { idOf } from '../../games/tiles/tiles.js';
import { propertiesFor } from '../table/attributes.js';
import type { TableState } from '../table/context.js';
import { button } from '../table/controls.js';
import { GameTable } from '../table/game-table.js';
import { isBest } from '../table/hints.js';
import { dragTile } from '../tiles/drag.js';
import { dealHand, renderHand, renderShown, renderTiles, spotOfTile, type Held } from '../tiles/hand.js';
import { tileLooks } from '../tiles/looks.js';
import { tileStyles } from '../tiles/styles.js';
import { definition } from './definition.js';
import { renderChoices, renderContract, renderTrick } from './pieces.js';
import { styles } from './styles.js';

type State = TableState<FortyTwoView>;

/** Trumps first, from the highest, and then the rest by their higher number. */
function sorted(view: FortyTwoView): string[] {
  const order = (tile: string): number =>
    isTrump(tile, view) ? 100 + powerOf(tile, suitLed(tile, view), view) : idOf(tile);
  return [...view.hand].sort((a, b) => order(b) - order(a));
}

export interface Domino42 extends Loose<Omit<FortyTwoOptions, 'players'>> {}

/**
 * Texas 42: bidding, trumps and tricks, for two teams of two.
 *
 * @tag domino-42
 * @csspart hand - The hand on show, and all hands once they are turned over.
 * @csspart tile - Each tile.
 */
export class Domino42 extends GameTable<FortyTwoView> {
  static override properties = propertiesFor(options, tileLooks);

  static override styles = [GameTable.styles, tileStyles, styles];

  declare faces?: 'pips' | 'numbers' | (string & {}) | null;

  #looksBack = false;

  constructor() {
    super(definition);
  }

  /** @internal */
  protected override positionChanged(): void {
    this.#looksBack = false;
  }

  /** @internal */
  protected animateMove(seat: number, move: FortyTwoMove): void {
    const { motion } = this.table;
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

  /** @internal */
  protected override animateDeal(): void {
    dealHand(this.table.motion);
  }

  /** @internal */
  protected renderBoard(state: State): TemplateResult {
    const { view, say, moves, players } = state;
    const { motion, play } = this.table;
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

  /** @internal */
  protected renderControls(state: State): unknown {
    const { view, say, moves } = state;
    if (view.trump === null) {
      const passes = moves.filter(({ type }) => type === 'pass');
      return passes.map((move) =>
        button(say('ft.pass'), () => this.table.play(move), { primary: true, best: isBest(state, move) }),
      );
    }
    const lookBack = (): void => {
      this.#looksBack = !this.#looksBack;
      this.requestUpdate();
    };
    return button(say('ft.lastTrick'), lookBack, {
      pressed: this.#looksBack,
      disabled: !view.lastTrick || !view.trick.length,
      focus: null,
    });
  }
}
