import { css, html, type TemplateResult } from 'lit';
import type { Move } from '../../../engine/view.js';
import { renderTile, type TileScene } from './tile.js';

/** The tile that a move played, beside its line in the log. */
export function renderPicture(
  scene: TileScene,
  { tile }: Move & { tile?: string },
): TemplateResult | undefined {
  return tile ? html`<span class="tiles picture">${renderTile(scene, tile, false)}</span>` : undefined;
}

export const pictureStyles = css`
  .picture {
    flex: none;
    --tile: 4.4em;
  }
`;
