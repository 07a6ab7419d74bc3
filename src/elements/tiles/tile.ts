import { html, nothing, type TemplateResult } from 'lit';
import type { View } from '../../engine/view.js';
import type { Scene } from '../table/state/scene.js';
import { nameTiles } from './words.js';

/** The view of any game with tiles. One that names no set has a double-six. */
export type TileView = View<View['options'] & { set?: number }>;
export type TileScene = Scene<TileView>;

/** Lets a tile be seen to move: see `Motion`. */
interface Movement {
  key?: string;
  from?: string;
}

/** A tile as a picture. Whatever holds it says in words what it is. */
export function renderTile(
  { displayOptions, view }: TileScene,
  tile: string,
  upright = true,
  { key, from }: Movement = {},
): TemplateResult {
  return html`<pipworks-tile
    part="tile"
    aria-hidden="true"
    tile=${tile}
    faces=${displayOptions.faces as 'pips'}
    data-key=${key ?? nothing}
    data-from=${from ?? nothing}
    ?upright=${upright}
    ?coloured=${(view.options.set ?? 6) > 6}
  ></pipworks-tile>`;
}

export function renderTiles(scene: TileScene, tiles: readonly string[]): TemplateResult {
  return html`<span class="tiles" role="img" aria-label=${nameTiles(scene.say, tiles) || '–'}>
    ${tiles.map((tile) => renderTile(scene, tile))}
  </span>`;
}
