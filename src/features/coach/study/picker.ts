import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../../engine/data.js';
import { renderTile } from '../../../kit/table/tiles/tile.js';
import { nameTile } from '../../../kit/table/tiles/words.js';
import type { TableState } from '../../../table/model/table-state.js';
import { moveWithArrows } from '../../../table/view/access/focus.js';
import { button } from '../../../table/view/parts/controls.js';
import { renderSheet } from '../../../table/view/parts/render-sheet.js';

/** Tiles to tap. One of them takes Tab, and the arrows reach the rest. With `chosen`, each is on or off. */
export function renderPicker(
  state: TableState,
  tiles: readonly string[],
  pick: (tile: string) => void,
  chosen?: { tiles: readonly string[]; isFull: boolean },
): TemplateResult {
  const isOff = (tile: string): boolean => !!chosen?.isFull && !chosen.tiles.includes(tile);
  const first = tiles.find((tile) => !isOff(tile));
  const renderOne = (tile: string): TemplateResult =>
    html`<button
      type="button"
      class="pick"
      data-pick=${tile}
      data-focus=${tile === first ? 1 : nothing}
      tabindex=${tile === first ? 0 : -1}
      aria-pressed=${chosen ? chosen.tiles.includes(tile) : nothing}
      ?disabled=${isOff(tile)}
      @click=${() => pick(tile)}
    >
      <span class="unseen">${nameTile(state.say, tile)}</span>${renderTile(state, tile, false)}
    </button>`;
  return html`<div class="picker" @keydown=${moveWithArrows}>${tiles.map(renderOne)}</div>`;
}

interface Dealing {
  deck: readonly string[];
  hand: readonly string[];
  handSize: number;
  seat: number;
  toggle(tile: string): void;
  sit(seat: number): void;
  done(): void;
  close?(): void;
}

/** Asks which tiles the player was dealt, and when their turn came. */
export function renderDealing(state: TableState, dealing: Dealing): TemplateResult {
  const { say, players } = state;
  const { deck, hand, handSize, seat } = dealing;
  const isFull = hand.length === handSize;
  const body = html`<p>${say('coach:studyIs')}</p>
    <div data-harmless>${renderPicker(state, deck, dealing.toggle, { tiles: hand, isFull })}</div>
    <div class="foot">
      <div class="options" role="group" aria-labelledby="order">
        <span id="order">${say('coach:order')}</span>
        ${range(players.length).map((each) => button(each + 1, () => dealing.sit(each), { pressed: each === seat, name: `seat-${each}`, focus: null }))}
      </div>
      ${button(isFull ? say('coach:goOn') : say('coach:picked', { n: hand.length, total: handSize }), dealing.done, { name: 'dealt', primary: isFull, disabled: !isFull })}
    </div>`;
  return renderSheet(
    {
      name: 'dealing',
      isForm: true,
      title: say('coach:dealt', { n: handSize }),
      body,
      onClose: dealing.close,
    },
    say,
  );
}
