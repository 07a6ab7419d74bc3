import { html, type TemplateResult } from 'lit';
import { nameSuit, renderDrawer, renderTiles, type TableState } from 'pipworks/kit/table';
import { lacking, unseenTiles } from '../../bots/knowledge.js';
import type { DominoView } from '../../rules/view.js';

/** What a careful player would have remembered: the tiles not yet seen, and who lacks which numbers. */
export function renderTracker(state: TableState<DominoView>, onClose: () => void): TemplateResult {
  const { view, say, players } = state;
  const unseen = unseenTiles(view).reverse();
  const lacks = lacking(view).flatMap((numbers, seat) =>
    numbers.length && seat !== view.seat
      ? [
          say('tracker.lacks', {
            ...players[seat],
            suits: say.list(numbers.map((number) => nameSuit(say, number))),
          }),
        ]
      : [],
  );
  const body = html`
    ${(lacks.length ? lacks : [say('tracker.nothing')]).map((line) => html`<p>${line}</p>`)}
    <h3>${say('tracker.unseen', { n: unseen.length })}</h3>
    ${renderTiles(state, unseen)}
  `;
  return renderDrawer('tracker', say('tracker'), body, onClose, say);
}
