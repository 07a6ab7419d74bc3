import { css, html, type TemplateResult } from 'lit';
import { nameTiles, renderDrawer, renderTile, trainGuide, type TableState } from 'pipworks/kit/table';
import type { MexicanTrainView } from '../rules/view.js';
import { english } from '../words/en-guide.js';
import { linkUp } from './line-up.js';
import { nameTrain } from './narrator.js';

/** A folded train at its full length. */
function renderOpened(
  state: TableState<MexicanTrainView>,
  onClose: () => void,
  name?: string,
): TemplateResult {
  const { say, view } = state;
  const { end, tiles } = view.arms.find((train) => name === `train-${train.end}`) ?? view.arms[0];
  const body = html`<p>${say('hand.size', { n: tiles.length })}</p>
    <div class="unfolded" role="img" aria-label=${nameTiles(say, tiles) || '–'}>
      ${linkUp(tiles, view.engine).map(({ halves }) => renderTile(state, halves.join('-'), false))}
    </div>`;
  return renderDrawer('train', nameTrain(state, end), body, onClose, say);
}

const openedStyles = css`
  .unfolded {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em 2px;
    padding: 0.5em 0;
    direction: ltr;
  }
  .unfolded pipworks-tile {
    width: calc(20% - 2px);
  }
`;

export const guide = trainGuide<MexicanTrainView>({
  english,
  howToPlay: (say, { opening }) => [
    `${say('mt.help.hub')} ${say('mt.help.trains')}`,
    opening === 'chain' ? say('mt.help.chain') : '',
    say('mt.help.marker'),
    say('mt.help.double'),
  ],
  tips: ['help.lay', 'mt.help.plan'],
  drawer: renderOpened,
  styles: [openedStyles],
});
