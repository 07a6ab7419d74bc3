import { css, html, type TemplateResult } from 'lit';
import { briefly } from '../../../table/model/names.js';
import type { TableState } from '../../../table/model/table-state.js';
import { fitAtSeats } from './seat-tiles.js';
import { renderTiles, type HandsView, type TileView } from './tile.js';

type State = TableState<TileView>;

interface Row {
  name: string;
  tiles: readonly string[];
  note?: string;
}

/** Named rows of tiles, if there are any. */
export function renderRows(state: State, rows: readonly Row[]): TemplateResult | undefined {
  if (!rows.length) return undefined;
  return html`<div class="shown" part="hand" role="group" aria-label=${state.say('hand.all')}>
    ${rows.map(
      ({ name, tiles, note }) =>
        html`<div class="row">
          <p><bdi>${name}</bdi> <b>${note}</b></p>
          ${renderTiles(state, tiles)}
        </div>`,
    )}
  </div>`;
}

/**
 * For the `pieces` of a sum: the open hands that have no room at their seats, and then the `others`.
 * `describe` gives a hand its order or a note, or with `undefined` leaves it out.
 */
export function renderHands(
  state: TableState<HandsView>,
  describe: (tiles: string[], seat: number) => Partial<Row> | undefined = () => ({}),
  others: readonly Row[] = [],
): TemplateResult | undefined {
  const hands = fitAtSeats(state) ? [] : (state.view.hands ?? []);
  const rows = hands.flatMap((tiles, seat) => {
    const own = tiles?.length && describe([...tiles], seat);
    return own ? [{ name: state.players[seat].name, tiles, ...own }] : [];
  });
  return renderRows(state, [...rows, ...others]);
}

/** In a review, where all hands are open in mid-play: the list takes the rack's place. */
export function renderOpenHands(state: State, hands: readonly (readonly string[] | null)[]): TemplateResult {
  const rows = hands.map((tiles, seat) => ({ name: briefly(state.players)[seat].name, tiles: tiles ?? [] }));
  return html`<div class="open-hands" role="group" aria-label=${state.say('hand')} tabindex="0">
    ${renderRows(state, rows)}
  </div>`;
}

export const rowStyles = css`
  .shown {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.8em;
    justify-content: center;
  }
  .row p {
    margin-bottom: 2px;
    font-size: 0.8em;
    text-align: center;
  }
  .open-hands {
    height: 100%;
    padding: 0.3em;
    overflow: hidden auto;
    background: var(--panel);
  }
`;
