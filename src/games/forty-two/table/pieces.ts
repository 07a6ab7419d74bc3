import { html, nothing, type TemplateResult } from 'lit';
import { range } from 'pipworks/kit/rules';
import {
  briefly,
  button,
  isBest,
  moveWithArrows,
  nameSides,
  nameTile,
  px,
  renderTile,
  vars,
  withTheRest,
  type TableState,
} from 'pipworks/kit/table';
import { bidOf } from '../rules/bids.js';
import type { FortyTwoMove, Trick } from '../rules/rules.js';
import type { TrickPlay } from '../rules/tricks.js';
import type { FortyTwoView } from '../rules/view.js';
import { nameBid, nameTrump, neededBy } from './narrator.js';

/** What lies on a table of 42: the state of the bid, the trick, and the choices of the auction. */

type State = TableState<FortyTwoView>;

export function renderContract({ view, say, players }: State): TemplateResult {
  const { bid, trump } = view;
  const suit = trump === null ? '' : nameTrump(say, trump);
  const hasTrumps = typeof trump === 'number' || trump === 'doubles';
  const trumps = hasTrumps ? say('ft.trumpIs', { suit }) : trump === 'nello' ? say('ft.nelloIs') : suit;
  return html`<p class="contract">
    <span
      >${bid ? html`<bdi>${briefly(players)[bid.seat].name}</bdi> · ${say('ft.highBid', { bid: nameBid(say, bid) })}` : say('ft.noBid')}</span
    >
    <b class=${hasTrumps ? 'trump' : ''}>${trumps}</b>
  </p>`;
}

/** Each side's points in this hand, in a corner of the field. The last trick goes to lie by those of the side that took it. */
export function renderTakings(state: State, last: Trick | null): TemplateResult[] {
  const { view, say, near } = state;
  const names = nameSides({ ...state, players: briefly(state.players) });
  return [near % 2, 1 - (near % 2)].map((side) => {
    const n = neededBy(view, side);
    const tiles = last && last.winner % 2 === side ? last.plays : [];
    return html`<p class="takings" data-side=${side}>
      <span class="gathered">${tiles.map(({ tile }) => renderTile(state, tile, true, { key: tile }))}</span>
      <span
        ><bdi>${names[side]}</bdi>
        <b class="taken" data-side=${side}>${withTheRest(() => view.taken[side])}</b></span
      >
      <small>${n === undefined ? '' : say('ft.needs', { n })}</small>
    </p>`;
  });
}

/** Each seat's tile lies towards that seat. */
export function renderTrick(state: State, plays: readonly TrickPlay[], taken?: Trick | null): TemplateResult {
  const { say, players, near, plan } = state;
  const { width, height } = plan.field;
  const size = Math.floor(Math.min(width / 7.6, height / 4.3, 3.4 * plan.em));
  return html`<ul
    class="trick"
    aria-label=${say(taken ? 'ft.lastTrick' : 'ft.trick')}
    ${vars({ unit: px(size) })}
  >
    ${range(4).map((place) => {
      const seat = (near + place) % 4;
      const tile = plays.find((play) => play.seat === seat)?.tile;
      return html`<li
        class=${taken?.winner === seat ? 'won' : ''}
        data-side=${seat % 2}
        data-tile=${tile ?? nothing}
      >
        <span class="unseen"
          >${withTheRest(() => `${players[seat].name}: ${tile ? nameTile(say, tile) : '–'}`)}</span
        >
        ${tile ? renderTile(state, tile, false, { key: tile, from: `seat-${seat}` }) : nothing}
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
  const isShort = !state.plan.isWide && state.plan.field.height < 4.5 * state.plan.row;
  return html`<div
    class="choices ${view.phase} ${isShort ? 'short' : ''}"
    role="group"
    aria-label=${say(view.phase === 'naming' ? 'ft.trumps' : 'ft.bids')}
    @keydown=${moveWithArrows}
  >
    ${moves.map((move) => button(label(move), () => play(move), { best: isBest(state, move) }))}
  </div>`;
}
