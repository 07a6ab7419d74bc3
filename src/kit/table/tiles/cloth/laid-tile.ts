import { html, nothing, type TemplateResult } from 'lit';
import type { Point } from '../../../../table/model/places.js';
import { facesOf, type TileScene } from '../tile.js';
import { Cloth } from './cloth.js';

/** The point is the tile's centre, in half tiles. */
export interface LaidTile extends Point {
  tile: string;
  upright?: boolean;
  /** As they lie, from the left or the top. Left out, the higher is first. */
  halves?: readonly number[];
}

/** A tile that lies square on a `Cloth`. `look` is its class, and `from` the spot that it flies in from, such as `seat-1`. */
export function renderLaidTile(scene: TileScene, laid: LaidTile, look = '', from?: string): TemplateResult {
  const { x, y, tile, upright, halves } = laid;
  const corner = { x: x - (upright ? 0.5 : 1), y: y - (upright ? 1 : 0.5) };
  return html`<pipworks-tile
    class=${look}
    part="tile played"
    data-key=${tile}
    data-from=${from ?? nothing}
    ?data-still=${!from}
    tile=${halves?.join('-') ?? tile}
    faces=${facesOf(scene)}
    ?upright=${upright}
    ?coloured=${(scene.view.options.set ?? 6) > 6}
    ${Cloth.place(corner)}
  ></pipworks-tile>`;
}
