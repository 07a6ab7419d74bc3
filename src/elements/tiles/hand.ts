import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { range } from '../../engine/data.js';
import type { View } from '../../engine/view.js';
import { moveWithArrows } from '../table/access/focus.js';
import type { Motion } from '../table/motion/motion.js';
import { vars } from '../table/motion/vars.js';
import { onTurn } from '../table/seats/players.js';
import type { Scene } from '../table/state/scene.js';
import type { TableState } from '../table/state/table-state.js';
import { nameTile, nameTiles } from './words.js';

/** Hands as all three domino tables draw them: one's own, the backs of the others, and all turned over. */

type State = TableState<View<View['options'] & { set?: number }>>;

/** A tile as a picture. Whatever holds it says in words what it is. */
export function renderTile({ displayOptions, view }: State, tile: string, upright = true): TemplateResult {
  return html`<pipworks-tile
    part="tile"
    aria-hidden="true"
    tile=${tile}
    faces=${displayOptions.faces as 'pips'}
    ?upright=${upright}
    ?coloured=${(view.options.set ?? 6) > 6}
  ></pipworks-tile>`;
}

export function renderTiles(state: State, tiles: readonly string[]): TemplateResult {
  return html`<span class="tiles" role="img" aria-label=${nameTiles(state.say, tiles) || '–'}>
    ${tiles.map((tile) => renderTile(state, tile))}
  </span>`;
}

/** How one tile of the hand stands. */
export interface Held {
  playable?: boolean;
  /** Set where a tile is picked first, and played afterwards. */
  picked?: boolean;
  best?: boolean;
  /** What a mark under the tile stands for. */
  tag?: string;
}

export function renderHand(
  state: State,
  tiles: readonly string[],
  held: (tile: string) => Held,
  onPick?: (tile: string) => void,
): TemplateResult {
  const { say, awaitingHandover } = state;
  if (awaitingHandover)
    return html`<div class="hand curtain" part="hand"><b>${say('pass.to', onTurn(state))}</b></div>`;
  const choosing = tiles.some((tile) => held(tile).playable);
  return html`<div
    class="hand ${choosing ? 'choosing' : ''}"
    part="hand"
    role="group"
    aria-label=${say('hand')}
    tabindex=${tiles.length > 20 && !choosing ? 0 : nothing}
    ${vars({ count: tiles.length })}
    @keydown=${moveWithArrows}
  >
    ${repeat(
      tiles,
      (tile) => tile,
      (tile) => {
        const { playable, picked, best, tag } = held(tile);
        return html`<button
          type="button"
          class="held ${best ? 'best' : ''}"
          data-tile=${tile}
          data-focus="1"
          aria-pressed=${picked ?? nothing}
          ?disabled=${!playable}
          @click=${() => onPick?.(tile)}
        >
          <span class="unseen">${[nameTile(say, tile), tag].filter(Boolean).join(', ')}</span>
          ${renderTile(state, tile)} ${tag ? html`<i class="tag"></i>` : nothing}
        </button>`;
      },
    )}
  </div>`;
}

export interface Shown {
  name: string;
  pieces: unknown;
  note?: string;
  won?: boolean;
}

/** Every hand, face up. */
export function renderShown({ say }: State, rows: readonly Shown[]): TemplateResult {
  return html`<div class="shown" part="hand" role="group" aria-label=${say('hand.all')} tabindex="0">
    ${rows.map(
      ({ name, pieces, note, won }) =>
        html`<div class="row ${won ? 'won' : ''}">
          <p><bdi>${name}</bdi> <b>${note}</b></p>
          ${pieces}
        </div>`,
    )}
  </div>`;
}

const MOST_BACKS = 7;

/** For a seat's plaque: how many tiles it holds. */
export function renderBacks({ say }: Scene, count: number): TemplateResult {
  return html`<span class="backs" role="img" aria-label=${say('hand.size', { n: count })}>
    <b>${count}</b>${range(Math.min(count, MOST_BACKS)).map(() => html`<i></i>`)}
  </span>`;
}

export function dealHand(motion: Motion): void {
  motion.deal('.held', motion.spotOf(motion.find('.field'), 24));
}

/** Where a tile that is about to be played lies now: in the hand on show, or with its seat. */
export function spotOfTile(motion: Motion, seat: number, tile: string): ReturnType<Motion['spotOf']> {
  return (
    motion.spotOf(motion.find(`.held[data-tile="${tile}"]`)) ??
    motion.spotOf(motion.find(`[data-seat="${seat}"]`), 14)
  );
}
