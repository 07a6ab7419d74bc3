import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { formatRank, RANK, rankOf } from 'pipworks/kit/cards';
import { ascending, range, sum } from 'pipworks/kit/rules';
import {
  button,
  isBest,
  moveWithArrows,
  px,
  region,
  whenChanged,
  renderDie,
  totalOf,
  vars,
  type Award,
  type Board,
  type BoardTools,
  type SeatView,
  type TableState,
} from 'pipworks/kit/table';
import { has, offers } from '../rules/match.js';
import { dryTurnsAllowed, pointsFor, type DiceCardsMove } from '../rules/rules.js';
import type { DiceCardsView } from '../rules/view.js';
import type { DiceCardsGuide } from './guide.js';
import { nameCard, reasonFor, sumFor } from './narrator.js';
import { spreadIn } from './spread.js';

type State = TableState<DiceCardsView>;

const PILE_SHOWN = 4;
const MOST_PEGS = 16;

/** Only a card that has just been taken is watched. */
function renderPile({ view, say }: State, seat: number): TemplateResult {
  const pile = view.taken[seat];
  const last = view.history.at(-1)?.move;
  const taken = last?.type === 'take' ? last.card : undefined;
  return html`<span class="pile" role="img" aria-label=${say('cards.pile', { n: pile.length })}>
    ${repeat(
      pile.slice(-PILE_SHOWN),
      (card) => card,
      (card) =>
        html`<pipworks-card card=${card} data-key=${card === taken ? card : nothing}></pipworks-card>`,
    )}
  </span>`;
}

/** A reason too long for its card takes two lines, or it would run into its neighbour's. */
function renderWhy(reason: string, look: string): TemplateResult {
  const [first, ...terms] = reason.split(/ (?=\D)/).map((term) => term.replace(' ', ''));
  const isLong = [first, ...terms].join('').length > 4;
  return html`<span class="why ${look} ${isLong ? 'long' : ''}" aria-hidden="true"
    >${first}${terms.map((term) => html`<wbr />${term}`)}</span
  >`;
}

function renderDryTurns({ view, say }: State): TemplateResult {
  const left = view.dryTurnsLeft;
  const pegs = range(dryTurnsAllowed(view.options)).map(
    (peg) => html`<i class=${peg < left ? 'left' : ''}></i>`,
  );
  return html`<p class="dry">
    ${pegs.length > MOST_PEGS ? nothing : html`<span class="pegs">${pegs}</span>`}
    ${left && view.cards.length ? say('cards.dry', { n: left }) : say('round.over')}
  </p>`;
}

export class DiceCardsBoard implements Board<DiceCardsView> {
  readonly #tools: BoardTools<DiceCardsView>;
  /** The positions of the dice picked up for a re-roll. */
  #picked: number[] = [];

  constructor(tools: BoardTools<DiceCardsView>) {
    this.#tools = tools;
  }

  lead({ type }: { type: string }, isNear: boolean): string | undefined {
    if (type === 'roll' || type === 'reroll') return 'dice';
    return type === 'take' && isNear ? 'rack' : undefined;
  }

  reset(): void {
    this.#picked = [];
  }

  back(): boolean {
    const hadAny = this.#picked.length > 0;
    this.reset();
    return hadAny;
  }

  awards({ history }: DiceCardsView, gains: number[]): Award[] {
    const { seat, move } = history.at(-1)!;
    return move.type === 'take'
      ? [{ points: gains[seat], from: `[data-rank="${formatRank(rankOf(move.card))}"]`, to: totalOf(seat) }]
      : [];
  }

  centre(state: State): TemplateResult {
    const { view, say, hint, plan } = state;
    const { rows, card, gap, die, tray, isBeside } = spreadIn(plan.field, view.options.dice, plan.em);
    const chances = hint && (state.guide as DiceCardsGuide).chances(view, this.#tools.redraw);
    const offered = view.phase === 'choosing' ? offers(view.dice, view.cards, view.options) : 0;
    const renderRow = (count: number, row: number): TemplateResult =>
      html`<div>
        ${range(count, 1 + sum(rows.slice(0, row))).map((rank) =>
          this.#renderSlot(state, rank, has(offered, rank), chances?.[rank - 1]),
        )}
      </div>`;
    return html`<div
      class="spread ${isBeside ? 'across' : ''}"
      ${vars({ card: px(card), gap: px(gap), die: px(die), tray: px(tray) })}
    >
      <div class="cards" role="group" aria-label=${say('cards.table')} @keydown=${moveWithArrows}>
        ${rows.map(renderRow)}
      </div>
      <div class="tray">
        <div class="dice" role="group" aria-label=${say('dice')} @keydown=${moveWithArrows}>
          ${region('dice', state, (now) => range(view.options.dice).map((position) => this.#renderDie(now, position)))}
        </div>
        ${renderDryTurns(state)}
      </div>
    </div>`;
  }

  rack(state: State): TemplateResult {
    return renderPile(state, state.near);
  }

  seat(state: State, seat: number): SeatView {
    const last = state.view.history.at(-1);
    const type = last?.seat === seat ? last.move.type : undefined;
    return {
      pieces: renderPile(state, seat),
      mood: type === 'take' ? 'glad' : type === 'pass' ? 'glum' : undefined,
    };
  }

  /** To roll and to pass each keep a place of their own. */
  controls(state: State): unknown {
    const { say, moves } = state;
    const { play } = this.#tools;
    const may = (type: string): boolean => moves.some((move) => move.type === type);
    const roll = button(say('dice.roll'), () => play({ type: 'roll' }), {
      primary: true,
      disabled: !may('roll'),
      name: 'roll',
    });
    if (!state.view.options.reroll) return roll;
    const reroll: DiceCardsMove = { type: 'reroll', dice: [...this.#picked].sort(ascending) };
    const picked = this.#picked.length > 0;
    return [
      may('reroll')
        ? button(say('cards.reroll'), () => play(reroll), {
            primary: picked,
            disabled: !picked,
            name: 'roll',
            best: isBest(state, reroll),
          })
        : roll,
      button(say('cards.pass'), () => play({ type: 'pass' }), {
        disabled: !may('reroll') || !may('pass'),
        best: isBest(state, { type: 'pass' }),
        name: 'pass',
      }),
    ];
  }

  /** Cards of one rank share a place. Their suits make no difference, so the top one is the one to take. */
  #renderSlot(state: State, rank: number, lit: boolean, chance?: number): unknown {
    const { view, say, moves, hint } = state;
    const cards = view.cards.filter((card) => rankOf(card) === rank);
    const card = cards.at(-1);
    const last = view.history.at(-1);
    if (!card) {
      const justTaken = last?.move.type === 'take' && rankOf(last.move.card) === rank;
      return html`<div class="slot empty" aria-hidden="true" data-rank=${formatRank(rank)}>
        ${justTaken ? renderWhy(sumFor(rank, last.dice, view.options), 'said') : nothing}
      </div>`;
    }

    const takeable = lit && moves.length > 0;
    const best = hint?.[0].move.type === 'take' && rankOf(hint[0].move.card) === rank;
    const points = pointsFor(rank, view.options);
    const reason = lit ? reasonFor(rank, view.dice, view.options) : '';
    const label = [
      takeable ? say('cards.take', { card: nameCard(say, card) }) : nameCard(say, card),
      reason,
      points > 1 ? say('points', { n: points }) : '',
      chance === undefined ? '' : say('cards.chance', { chance: say.percent(chance) }),
    ];
    // A card can move only when it is dealt, or lit.
    const isStill = !lit && view.history.length > 0;
    const drawn = [cards, label, lit, takeable, best, isStill, view.history.length > 0];
    return whenChanged(
      state,
      drawn,
      () =>
        html`<button
          type="button"
          class="slot ${lit ? 'lit' : ''} ${best ? 'best' : ''}"
          data-focus="1"
          data-rank=${formatRank(rank)}
          data-means=${card}
          ?disabled=${!takeable}
          @click=${() => this.#tools.play({ type: 'take', card })}
        >
          <span class="unseen">${label.filter(Boolean).join(', ')}</span>
          ${cards.map(
            (each) =>
              html`<pipworks-card
                part="card"
                card=${each}
                aria-hidden="true"
                data-key=${each}
                data-from=${view.history.length ? nothing : 'field'}
                ?data-still=${isStill}
              ></pipworks-card>`,
          )}
          ${lit ? html`<i class="glow"></i>${renderWhy(reason, 'badge')}` : nothing}
          ${chance === undefined ? nothing : html`<span class="chance" aria-hidden="true">${say.percent(chance)}</span>`}
          ${points > 1 && (points !== rank || rank >= RANK.jack) ? html`<span class="bonus" aria-hidden="true">+${points}</span>` : nothing}
        </button>`,
    );
  }

  #renderDie({ view, say, moves, hint }: State, position: number): TemplateResult {
    const face = view.dice[position];
    const pickable = moves.some((move) => move.type === 'reroll');
    const best = hint?.[0].move.type === 'reroll' && hint[0].move.dice.includes(position);
    const throwNumber = view.history.findLastIndex(
      ({ move }) => move.type === 'roll' || (move.type === 'reroll' && move.dice.includes(position)),
    );
    return html`<button
      type="button"
      class="die ${face ? '' : 'idle'} ${best ? 'best' : ''}"
      data-focus="2"
      data-means="die ${position}"
      aria-label=${say('cards.die', { n: position + 1, face: face ?? '–' })}
      aria-pressed=${pickable ? this.#picked.includes(position) : nothing}
      ?disabled=${!pickable}
      @click=${() => this.#pick(position, view.options.reroll)}
    >
      ${renderDie(position, { sides: view.options.sides, face, throwNumber })}
    </button>`;
  }

  /** Picking one die too many puts down the one picked first. */
  #pick(position: number, most: number): void {
    const others = this.#picked.filter((picked) => picked !== position);
    this.#picked = others.length < this.#picked.length ? others : [...others, position].slice(-most);
    this.#tools.redraw();
  }
}
