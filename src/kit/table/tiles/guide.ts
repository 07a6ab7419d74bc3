import { css, html, type TemplateResult } from 'lit';
import type { Move, View } from '../../../engine/view.js';
import type { Guide } from '../../../table/model/table-state.js';
import { renderOpenHands, rowStyles } from './rows.js';
import { renderTile, type TileScene } from './tile.js';
import { turnedOverStyles } from './turned-over-styles.js';

/** The tile that a move played, beside its line in the log. */
function renderPicture(scene: TileScene, { tile }: Move & { tile?: string }): TemplateResult | undefined {
  return tile ? html`<span class="tiles picture">${renderTile(scene, tile, false)}</span>` : undefined;
}

const pictureStyles = css`
  .picture {
    flex: none;
    --tile: 4.4em;
  }
`;

/** The part of a guide that `withTiles` brings. Open hands need its styles. */
export const guide: Partial<Guide<View>> = {
  picture: renderPicture,
  openHands: renderOpenHands,
  tips: ['help.rack'],
  styles: [turnedOverStyles, rowStyles, pictureStyles],
};
