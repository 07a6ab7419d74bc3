import { css, html, type TemplateResult } from 'lit';
import { renderTile, type TileScene } from './tile.js';

/** A tile beside its line in the log. */
export function renderPicture(scene: TileScene, tile: string): TemplateResult {
  return html`<span class="tiles picture">${renderTile(scene, tile, false)}</span>`;
}

export const pictureStyles = css`
  .picture {
    flex: none;
    --tile: 4.4em;
  }
`;
