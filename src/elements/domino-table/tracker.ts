import { html, type TemplateResult } from 'lit';
import { lacking, unseenTiles } from '../../games/dominoes/bots/knowledge.js';
import type { DominoView } from '../../games/dominoes/view.js';
import type { TableState } from '../table/state/table-state.js';
import { renderTiles } from '../tiles/hand.js';
import { nameSuit } from '../tiles/words.js';

/** What a careful player would have remembered: the tiles not yet seen, and who lacks which numbers. */
export function renderTracker(state: TableState<DominoView>): TemplateResult {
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
  return html`<div class="drawer" role="group" aria-label=${say('tracker')} tabindex="0">
    ${(lacks.length ? lacks : [say('tracker.nothing')]).map((line) => html`<p>${line}</p>`)}
    <h3>${say('tracker.unseen', { n: unseen.length })}</h3>
    ${renderTiles(state, unseen)}
  </div>`;
}
