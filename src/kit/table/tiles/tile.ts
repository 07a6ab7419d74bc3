import { html, nothing, type TemplateResult } from 'lit';
import type { View } from '../../../engine/view.js';
import type { Scene } from '../../../table/model/scene.js';
import { nameTiles } from './words.js';

/** The view of any game with tiles. One that names no set has a double-six. */
export type TileView = View<View['options'] & { set?: number }>;

/** The same, where seats hold tiles. `hands` are there once they are turned over, and in a review. */
export interface HandsView extends TileView {
  hand: readonly string[];
  handSizes: readonly number[];
  hands?: readonly (readonly string[] | null)[] | null;
  /** Given where a round can have ended before it is scored. */
  ending?: unknown;
}

export type TileScene = Scene<TileView>;

interface Marks {
  /** These two let it be seen to move: see `Motion`. */
  key?: string;
  from?: string;
  /** Whether it lies on the table. */
  isPlayed?: boolean;
  /** Whether all its numbers have one colour, whatever the set. */
  isPlain?: boolean;
}

/** A table that leaves it open shows numerals from double-twelve up. */
export function facesOf({ displayOptions, view }: TileScene): 'pips' | 'numbers' {
  return (displayOptions.faces as 'pips' | null) ?? ((view.options.set ?? 6) < 12 ? 'pips' : 'numbers');
}

/** A tile as a picture. Whatever holds it says in words what it is. */
export function renderTile(
  scene: TileScene,
  tile: string,
  upright = true,
  { key, from, isPlayed, isPlain }: Marks = {},
): TemplateResult {
  return html`<pipworks-tile
    part=${isPlayed ? 'tile played' : 'tile'}
    aria-hidden="true"
    tile=${tile}
    faces=${facesOf(scene)}
    data-key=${key ?? nothing}
    data-from=${from ?? nothing}
    ?upright=${upright}
    ?coloured=${!isPlain && (scene.view.options.set ?? 6) > 6}
  ></pipworks-tile>`;
}

/** A row of upright tiles, which a screen reader names. */
export function renderTiles(scene: TileScene, tiles: readonly string[]): TemplateResult {
  return html`<span class="tiles" role="img" aria-label=${nameTiles(scene.say, tiles) || '–'}>
    ${tiles.map((tile) => renderTile(scene, tile))}
  </span>`;
}
