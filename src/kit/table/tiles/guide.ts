import { css, html, type TemplateResult } from 'lit';
import type { Move } from '../../../engine/view.js';
import type { Guide } from '../../../table/panels/guide.js';
import { renderOpenHands, rowStyles } from './rows.js';
import { renderTile, type TileScene, type TileView } from './tile.js';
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

/** The part of a guide that all games with tiles share. `renderRows` and `renderTurnedOver` need its styles. */
export const tileGuide = {
  picture: renderPicture,
  openHands: renderOpenHands,
  tips: ['help.rack'],
  styles: [turnedOverStyles, rowStyles, pictureStyles],
} satisfies Partial<Guide<TileView>>;
