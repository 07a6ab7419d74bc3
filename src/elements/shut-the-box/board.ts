import { html, nothing, type TemplateResult } from 'lit';
import { ascending, range, sum } from '../../engine/data.js';
import { isSettled } from '../../engine/view.js';
import { formatCard, JACK } from '../../games/cards.js';
import { endsTurn, type BoxMove } from '../../games/shut-the-box/rules.js';
import type { BoxView } from '../../games/shut-the-box/view.js';
import { moveWithArrows } from '../table/access/focus.js';
import type { Board, BoardTools } from '../table/board.js';
import { button } from '../table/frame/controls.js';
import { isBest } from '../table/hints/marks.js';
import { vars } from '../table/motion/vars.js';
import type { Scene } from '../table/state/scene.js';
import type { TableState } from '../table/state/table-state.js';
import { narrator } from './narrator.js';

type State = TableState<BoxView>;

const CONFETTI = 28;

export class BoxBoard implements Board<BoxView> {
  readonly #tools: BoardTools<BoxView>;
  /** In rising order. */
  #picked: number[] = [];

  constructor(tools: BoardTools<BoxView>) {
    this.#tools = tools;
  }

  reset(): void {
    this.#picked = [];
  }

  animateMove(_seat: number, move: BoxMove): void {
    const { motion } = this.#tools;
    if (move.type === 'roll') motion.afterUpdate(() => motion.tumble());
  }

  centre(state: State): TemplateResult {
    const { view, say, displayOptions } = state;
    const { tiles } = view.options;
    const last = view.history.at(-1);
    const dice = last?.dice ?? [6, 5];
    const choosing = view.phase === 'choosing';
    return html`<div
      class="box ${displayOptions.pieces}"
      part="box"
      ${vars({ tiles, half: Math.ceil(tiles / 2) })}
    >
      <div class="flaps ${view.phase}" role="group" aria-label=${say('box')} @keydown=${moveWithArrows}>
        ${range(tiles, 1).map((tile) => this.#renderFlap(state, tile))}
      </div>
      <div class="tray">
        <div class="dice ${choosing || isSettled(view) ? '' : 'idle'}" aria-hidden="true">
          ${dice.map((face) => html`<pipworks-die part="die" value=${face}></pipworks-die>`)}
        </div>
        <p class="tally">${choosing ? html`<b>${this.#tally(state)}</b>` : nothing}</p>
      </div>
      ${last?.standing.length === 0 ? this.#renderCheer(state) : nothing}
    </div>`;
  }

  seat({ view, say }: Scene<BoxView>, seat: number): unknown {
    const end = view.history.find((played) => played.seat === seat && endsTurn(played));
    return end ? html`<span class="left">${end.standing.join(' ') || say('box.cheer')}</span>` : nothing;
  }

  controls(state: State): unknown {
    const { say, moves } = state;
    const { play } = this.#tools;
    if (moves[0]?.type === 'shut') {
      const move: BoxMove = { type: 'shut', tiles: this.#picked };
      const disabled = sum(this.#picked) !== sum(state.view.dice);
      return button(say('box.lay'), () => play(move), { primary: true, disabled, name: 'lay' });
    }
    if (moves[0]?.type !== 'roll')
      return button(say('dice.roll'), () => undefined, { primary: true, disabled: true });
    return moves.map((move, index) =>
      button(narrator.nameMove(state, move), () => play(move), {
        primary: !index,
        best: moves.length > 1 && isBest(state, move),
      }),
    );
  }

  /** The roll, then the picks on their way to it: `7`, `1 + 2 = 3 of 7`, `1 + 2 + 4 = 7`. */
  #tally({ view, say }: State): string {
    const [picked, n] = [this.#picked, sum(view.dice)];
    const written = picked.length > 1 ? `${picked.join(' + ')} = ${sum(picked)}` : String(picked[0] ?? n);
    return picked.length && sum(picked) < n ? say('box.picked', { sum: written, n }) : written;
  }

  #renderFlap(state: State, tile: number): TemplateResult {
    const { view, say, moves, hint, displayOptions } = state;
    const picked = this.#picked.includes(tile);
    const standing = view.standing.includes(tile);
    const usable = moves.some(
      (move) => move.type === 'shut' && [tile, ...this.#picked].every((each) => move.tiles.includes(each)),
    );
    const best = hint?.[0].move.type === 'shut' && hint[0].move.tiles.includes(tile);
    const dimmed = standing && !usable && moves.length > 0 && view.phase === 'choosing';
    return html`<button
      type="button"
      class="flap ${standing ? '' : 'down'} ${dimmed ? 'dimmed' : ''} ${best ? 'best' : ''}"
      data-focus="1"
      data-tile=${tile}
      aria-hidden=${!standing}
      aria-pressed=${usable ? picked : nothing}
      ?disabled=${!usable}
      @click=${() => this.#pick(state, tile)}
    >
      <span class="unseen">${say('box.tile', { n: tile })}</span>
      ${
        displayOptions.pieces === 'cards'
          ? html`<span class="leaf">
                <pipworks-card part="card" card=${formatCard(tile, 'H')} aria-hidden="true"></pipworks-card>
                <pipworks-card part="card" aria-hidden="true"></pipworks-card>
              </span>
              ${standing && tile >= JACK ? html`<b class="worth" aria-hidden="true">${tile}</b>` : nothing}`
          : html`<span class="leaf" aria-hidden="true"><span part="tile">${tile}</span><span></span></span>`
      }
    </button>`;
  }

  #renderCheer({ say, view }: State): TemplateResult {
    return html`<div class="cheer ${isSettled(view) ? '' : 'brief'}" aria-hidden="true">
      <b>${say('box.cheer')}</b>
      ${range(CONFETTI).map((piece) => html`<i ${vars({ piece, reach: 4 + ((piece * 7) % 9) })}></i>`)}
    </div>`;
  }

  #pick({ view, say }: State, tile: number): void {
    const { focus, announce } = this.#tools;
    const others = this.#picked.filter((picked) => picked !== tile);
    this.#picked = others.length < this.#picked.length ? others : [...others, tile].sort(ascending);
    const n = sum(view.dice);
    if (sum(this.#picked) === n) focus('[data-name=lay]');
    announce(say('box.picked', { sum: sum(this.#picked), n }));
  }
}
