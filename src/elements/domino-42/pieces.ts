import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { range } from '../../engine/data.js';
import { bidOf } from '../../games/forty-two/bids.js';
import type { FortyTwoMove, Trick } from '../../games/forty-two/rules.js';
import type { TrickPlay } from '../../games/forty-two/tricks.js';
import type { FortyTwoView } from '../../games/forty-two/view.js';
import { moveWithArrows } from '../table/access/focus.js';
import { button } from '../table/frame/controls.js';
import { isBest } from '../table/hints/marks.js';
import type { TableState } from '../table/state/table-state.js';
import { renderTile } from '../tiles/hand.js';
import { nameTile } from '../tiles/words.js';
import { nameBid, nameSide, nameTrump, neededBy } from './narrator.js';

/** What lies on a table of 42: the state of the bid, the trick, and the choices of the auction. */

type State = TableState<FortyTwoView>;

export function renderContract(state: State): TemplateResult {
  const { view, say, players } = state;
  const { bid, trump, taken } = view;
  // Keyed, because centred words that change in place count as a layout shift.
  const plaque = (kind: string, who: string, figure: unknown, note: string): unknown =>
    keyed(
      [who, figure, note].join(),
      html`<p class="fact ${kind}"><bdi>${who}</bdi> <b>${figure}</b> <span>${note}</span></p>`,
    );
  const side = (index: number): unknown => {
    const n = neededBy(view, index);
    return plaque(
      `side-${index}`,
      nameSide(state, index),
      taken[index],
      n === undefined ? '' : say('ft.needs', { n }),
    );
  };
  const suit = trump === null ? '' : nameTrump(say, trump);
  const trumps = typeof trump === 'number' || trump === 'doubles' ? say('ft.trumpIs', { suit }) : suit;
  return html`<div class="contract">
    ${side(0)}
    ${bid ? plaque('', players[bid.seat].name, say('ft.highBid', { bid: nameBid(say, bid) }), trumps) : plaque('', say('ft.noBid'), '–', '')}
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
