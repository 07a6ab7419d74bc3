import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ascending, range } from '../../engine/data.js';
import type { Loose } from '../../engine/options.js';
import { formatRank, KING, rankOf } from '../../games/cards.js';
import { options, type DiceCardsOptions } from '../../games/dice-cards/options.js';
import {
  chancesOfRanks,
  dryTurnsAllowed,
  offers,
  pointsFor,
  type DiceCardsMove,
} from '../../games/dice-cards/rules.js';
import type { DiceCardsView } from '../../games/dice-cards/view.js';
import { propertiesFor } from '../table/attributes.js';
import type { TableState } from '../table/context.js';
import { button } from '../table/controls.js';
import { moveWithArrows } from '../table/focus.js';
import { GameTable } from '../table/game-table.js';
import { isBest } from '../table/hints.js';
import { definition } from './definition.js';
import { nameCard, reasonFor, sumFor } from './narrator.js';
import { styles } from './styles.js';

type State = TableState<DiceCardsView>;

export interface DiceCardsGame extends Loose<Omit<DiceCardsOptions, 'players'>> {}

/**
 * Roll the dice, and take the card that two of them add up to.
 *
 * @tag dice-cards-game
 * @csspart card - Each card on the table.
 * @csspart die - Each die.
 */
export class DiceCardsGame extends GameTable<DiceCardsView> {
  static override properties = propertiesFor(options);

  static override styles = [GameTable.styles, styles];

  /** The positions of the dice picked up for a re-roll. */
  #picked: number[] = [];

  constructor() {
    super(definition);
  }

  /** @internal */
  protected override positionChanged(): void {
    this.#picked = [];
  }

  /** @internal */
  protected animateMove(seat: number, move: DiceCardsMove): void {
    const { motion } = this.table;
    if (move.type === 'roll' || move.type === 'reroll') {
      motion.afterUpdate(() => motion.tumble(move.type === 'reroll' ? move.dice : undefined));
    } else if (move.type === 'take') {
      const from = motion.spotOf(motion.find(`.slot [card="${move.card}"]`));
      motion.afterUpdate(() => motion.fly(motion.find(`[data-seat="${seat}"] [card="${move.card}"]`), from));
    }
  }

  /** @internal */
  protected override animateDeal(): void {
    const { motion } = this.table;
    motion.deal('.slot pipworks-card:last-of-type', motion.spotOf(motion.find('.slot:nth-child(7)')));
  }

  /** @internal */
  protected renderBoard(state: State): TemplateResult {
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

  /** @internal */
  protected renderControls(state: State): unknown {
    const { say, moves } = state;
    const { play } = this.table;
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
      @click=${() => this.table.play({ type: 'take', card })}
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
    this.requestUpdate();
  }
}
