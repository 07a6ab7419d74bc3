import { html, type TemplateResult } from 'lit';
import type { Tracked } from '../../engine/review/coach.js';
import { renderTiles } from '../../kit/table/tiles/tile.js';
import type { TableState } from '../../table/model/table-state.js';
import { renderDrawer } from '../../table/view/parts/render-drawer.js';
import { nameSuits, sayFacts, withTilesWhole } from './wording.js';

/** What a careful player would have remembered: the tiles not yet seen, and who lacks which suits. */
export function renderTracker(
  state: TableState,
  { unseen, lacks, notes = [] }: Tracked,
  onClose: () => void,
): TemplateResult {
  const { view, say, players } = state;
  const lacking = lacks.flatMap((suits, seat) =>
    suits.length && seat !== view.seat
      ? say('tracker.lacks', { ...players[seat], suits: nameSuits(say, suits) })
      : [],
  );
  const lines = [
    ...(lacking.length ? lacking : [say('tracker.nothing')]),
    ...notes.map(({ key, facts }) => sayFacts(state, key, facts)),
  ];
  const body = html`
    ${lines.map((line) => html`<p>${withTilesWhole(line)}</p>`)}
    <h3>${say('tracker.unseen', { n: unseen.length })}</h3>
    ${renderTiles(state, unseen)}
  `;
  return renderDrawer('tracker', say('tracker'), body, onClose, say);
}
