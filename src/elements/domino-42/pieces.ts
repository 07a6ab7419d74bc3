import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../engine/data.js';
import { bidOf } from '../../games/forty-two/bids.js';
import type { FortyTwoMove, Trick } from '../../games/forty-two/rules.js';
import type { TrickPlay } from '../../games/forty-two/tricks.js';
import type { FortyTwoView } from '../../games/forty-two/view.js';
import type { TableState } from '../table/context.js';
import { button } from '../table/controls.js';
import { moveWithArrows } from '../table/focus.js';
import { isBest } from '../table/hints.js';
import { renderTile } from '../tiles/hand.js';
import { nameTile } from '../tiles/words.js';
import { nameBid, nameSide, nameTrump, neededBy } from './narrator.js';

/** What lies on a table of 42: the state of the bid, the trick, and the choices of the auction. */

type State = TableState<FortyTwoView>;

export function renderContract(state: State): TemplateResult {
  const { view, say, players } = state;
  const { bid, trump, taken } = view;
  const side = (index: number): TemplateResult => {
    const needed = neededBy(view, index);
    return html`<p class="fact side-${index}">
      <span>${nameSide(state, index)}</span>
      <b>${taken[index]}${needed === undefined ? '' : ` · ${say('ft.needs', { n: needed })}`}</b>
    </p>`;
  };
  return html`<div class="contract">
    ${side(0)}
    <p class="fact">
      <span
        >${bid ? say('ft.highBid', { name: players[bid.seat].name, bid: nameBid(say, bid) }) : say('ft.noBid')}</span
      >
      <b
        >${trump === null ? '–' : typeof trump === 'number' || trump === 'doubles' ? say('ft.trumpIs', { suit: nameTrump(say, trump) }) : nameTrump(say, trump)}</b
      >
    </p>
    ${side(1)}
  </div>`;
}

/** The seat whose view this is sits at the bottom. Before trumps are named, each place shows what its seat said. */
export function renderTrick(state: State, plays: readonly TrickPlay[], taken?: Trick | null): TemplateResult {
  const { view, say, players } = state;
  const said = (seat: number): unknown => {
    const move = view.trump === null && view.history.find((played) => played.seat === seat)?.move;
    return move
      ? html`<b>${move.type === 'bid' ? nameBid(say, bidOf(seat, move)) : say('ft.pass')}</b>`
      : nothing;
  };
  return html`<ul class="trick" aria-label=${say(taken ? 'ft.lastTrick' : 'ft.trick')}>
    ${range(4).map((seat) => {
      const tile = plays.find((play) => play.seat === seat)?.tile;
      const won = taken?.winner === seat;
      return html`<li class=${won ? 'won' : ''} data-place=${(seat - (view.seat ?? 0) + 4) % 4}>
        <bdi>${players[seat].name}</bdi>
        <span class="place">
          ${tile ? html`<span role="img" aria-label=${nameTile(say, tile)} data-tile=${tile}>${renderTile(state, tile, false)}</span>` : said(seat)}
          ${won ? html`<span class="badge">+${taken.points}</span>` : nothing}
        </span>
      </li>`;
    })}
  </ul>`;
}

/** The bids that can be made, or the trumps that can be named. */
export function renderChoices(
  state: State,
  moves: FortyTwoMove[],
  play: (move: FortyTwoMove) => void,
): TemplateResult {
  const { say, view } = state;
  const label = (move: FortyTwoMove): string =>
    move.type === 'bid'
      ? nameBid(say, bidOf(0, move))
      : move.type === 'trump'
        ? nameTrump(say, move.suit)
        : '';
  return html`<div
    class="choices ${view.phase}"
    role="group"
    aria-label=${say(view.phase === 'naming' ? 'ft.trumps' : 'ft.bids')}
    @keydown=${moveWithArrows}
  >
    ${moves.map((move) => button(label(move), () => play(move), { best: isBest(state, move) }))}
  </div>`;
}
