import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ascending, range } from '../../engine/data.js';
import { formatRank, KING, rankOf } from '../../games/cards.js';
import {
  chancesOfRanks,
  dryTurnsAllowed,
  offers,
  pointsFor,
  type DiceCardsMove,
} from '../../games/dice-cards/rules.js';
import type { DiceCardsView } from '../../games/dice-cards/view.js';
import { moveWithArrows } from '../table/access/focus.js';
import type { Board, BoardTools } from '../table/board.js';
import { button } from '../table/frame/controls.js';
import { isBest } from '../table/hints/marks.js';
import type { Scene } from '../table/state/scene.js';
import type { TableState } from '../table/state/table-state.js';
import { nameCard, reasonFor, sumFor } from './narrator.js';

type State = TableState<DiceCardsView>;

const PILE_SHOWN = 6;

export class DiceCardsBoard implements Board<DiceCardsView> {
  readonly #tools: BoardTools<DiceCardsView>;
  /** The positions of the dice picked up for a re-roll. */
  #picked: number[] = [];

  constructor(tools: BoardTools<DiceCardsView>) {
    this.#tools = tools;
  }

  reset(): void {
    this.#picked = [];
  }

  animateMove(seat: number, move: DiceCardsMove): void {
    const { motion } = this.#tools;
    if (move.type === 'roll' || move.type === 'reroll') {
      motion.afterUpdate(() => motion.tumble(move.type === 'reroll' ? move.dice : undefined));
    } else if (move.type === 'take') {
      const from = motion.spotOf(motion.find(`.slot [card="${move.card}"]`));
      motion.afterUpdate(() => motion.fly(motion.find(`[data-seat="${seat}"] [card="${move.card}"]`), from));
    }
  }

  animateDeal(): void {
    const { motion } = this.#tools;
    motion.deal('.slot pipworks-card:last-of-type', motion.spotOf(motion.find('.slot:nth-child(7)')));
  }

  centre(state: State): TemplateResult {
    const { view, say, hint } = state;
    const chances = hint && chancesOfRanks(view.cards, view.options.dice);
    return html`
      <div
        class="cards ${view.phase}"
        role="group"
        aria-label=${say('cards.table')}
        @keydown=${moveWithArrows}
      >
        ${range(KING, 1).map((rank) => this.#renderSlot(state, rank, chances && (chances.get(rank) ?? 0)))}
      </div>
      <div class="tray">
        <div class="dice" role="group" aria-label=${say('dice')} @keydown=${moveWithArrows}>
          ${range(view.options.dice).map((position) => this.#renderDie(state, position))}
        </div>
        ${this.#renderDryTurns(state)}
      </div>
    `;
  }

  seat({ view, say }: Scene<DiceCardsView>, seat: number): TemplateResult {
    const pile = view.taken[seat];
    const renderCard = (card: string): unknown =>
      keyed(card, html`<span><pipworks-card card=${card}></pipworks-card></span>`);
    return html`<span class="pile" role="img" aria-label=${say('cards.pile', { n: pile.length })}>
      ${pile.slice(-PILE_SHOWN).map(renderCard)}
    </span>`;
  }

  controls(state: State): unknown {
    const { say, moves } = state;
    const { play } = this.#tools;
    const may = (type: string): boolean => moves.some((move) => move.type === type);
    if (!may('reroll'))
      return button(say('dice.roll'), () => play({ type: 'roll' }), {
        primary: true,
        disabled: !may('roll'),
      });
    const reroll: DiceCardsMove = { type: 'reroll', dice: [...this.#picked].sort(ascending) };
    const picked = this.#picked.length > 0;
    return [
      button(say('cards.reroll'), () => play(reroll), {
        primary: picked,
        disabled: !picked,
        best: isBest(state, reroll),
      }),
      may('pass')
        ? button(say('cards.pass'), () => play({ type: 'pass' }), { best: isBest(state, { type: 'pass' }) })
        : nothing,
    ];
  }

  /** Keyed, because centred words that change in place count as a layout shift. */
  #renderDryTurns({ view, say }: State): unknown {
    const left = view.dryTurnsLeft;
    const words = left && view.cards.length ? say('cards.dry', { n: left }) : say('round.over');
    const pegs = range(dryTurnsAllowed(view.options)).map(
      (peg) => html`<i class=${peg < left ? 'left' : ''}></i>`,
    );
    return keyed(
      words,
      html`<p class="dry ${left === 1 ? 'last' : ''}"><span class="pegs">${pegs}</span> ${words}</p>`,
    );
  }

  /** Cards of one rank share a place. Their suits make no difference, so the top one is the one to take. */
  #renderSlot(state: State, rank: number, chance?: number): TemplateResult {
    const { view, say, moves, hint } = state;
    const cards = view.cards.filter((card) => rankOf(card) === rank);
    const card = cards.at(-1);
    const last = view.history.at(-1);
    if (!card) {
      const justTaken = last?.move.type === 'take' && rankOf(last.move.card) === rank;
      return html`<div class="slot empty" aria-hidden="true" data-rank=${formatRank(rank)}>
        ${justTaken ? html`<span class="why said">${sumFor(rank, last.dice)}</span>` : nothing}
      </div>`;
    }

    const lit = view.phase === 'choosing' && offers(view.dice, view.cards.map(rankOf)).has(rank);
    const takeable = lit && moves.length > 0;
    const best = hint?.[0].move.type === 'take' && rankOf(hint[0].move.card) === rank;
    const points = pointsFor(rank, view.options);
    const label = [
      takeable ? say('cards.take', { card: nameCard(say, card) }) : nameCard(say, card),
      lit ? reasonFor(rank, view.dice) : '',
      points > 1 ? say('points', { n: points }) : '',
      chance === undefined ? '' : say('cards.chance', { chance: say.percent(chance) }),
    ];
    return html`<button
      type="button"
      class="slot ${lit ? 'lit' : ''} ${best ? 'best' : ''}"
      data-focus="1"
      ?disabled=${!takeable}
      @click=${() => this.#tools.play({ type: 'take', card })}
    >
      <span class="unseen">${label.filter(Boolean).join(', ')}</span>
      ${cards.map((each) => html`<pipworks-card part="card" card=${each} aria-hidden="true"></pipworks-card>`)}
      ${lit ? html`<span class="why badge" aria-hidden="true">${reasonFor(rank, view.dice)}</span>` : nothing}
      ${chance === undefined ? nothing : html`<span class="chance" aria-hidden="true">${say.percent(chance)}</span>`}
      ${points > 1 ? html`<span class="bonus" aria-hidden="true">+${points}</span>` : nothing}
    </button>`;
  }

  #renderDie({ view, say, moves, hint }: State, position: number): TemplateResult {
    const face = view.dice[position];
    const pickable = moves.some((move) => move.type === 'reroll');
    const best = hint?.[0].move.type === 'reroll' && hint[0].move.dice.includes(position);
    return html`<button
      type="button"
      class="die ${face ? '' : 'idle'} ${best ? 'best' : ''}"
      data-focus="2"
      aria-label=${say('cards.die', { n: position + 1, face: face ?? '–' })}
      aria-pressed=${pickable ? this.#picked.includes(position) : nothing}
      ?disabled=${!pickable}
      @click=${() => this.#pick(position, view.options.reroll)}
    >
      <pipworks-die part="die" value=${face ?? 6 - position} aria-hidden="true"></pipworks-die>
    </button>`;
  }

  /** Picking one die too many puts down the one picked first. */
  #pick(position: number, most: number): void {
    const others = this.#picked.filter((picked) => picked !== position);
    this.#picked = others.length < this.#picked.length ? others : [...others, position].slice(-most);
    this.#tools.redraw();
  }
}
