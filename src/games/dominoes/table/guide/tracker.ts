import { css, html, nothing } from 'lit';
import { nameSuit, placeAt, renderDrawer, renderTiles, type TableState } from 'pipworks/kit/table';
import { lacking, unseenTiles } from '../../bots/knowledge.js';
import type { DominoView } from '../../rules/view.js';

/** What a careful player would have remembered: the tiles not yet seen, and who lacks which numbers. It has the notes' place, unless they or a sum need it. */
export function renderTracker(state: TableState<DominoView>, onClose: () => void): unknown {
  const { view, say, players, plan, mode, hasSum } = state;
  if (hasSum || mode.hint === 'asked' || mode.play === 'reviewing') return nothing;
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
  return html`<div class="side" ${placeAt(plan.notes)}>
    ${renderDrawer('tracker', say('tracker'), body, onClose, say)}
  </div>`;
}

export const trackerStyles = css`
  .drawer.tracker {
    inset: 0;
    width: auto;
    max-height: none;
    padding: 0 0.6em 0.4em;
    font-size: 0.88em;
  }
  .tracker .sheet-head {
    min-height: 0;
  }
  .tracker .tool {
    height: 32px;
  }
  .tracker h2 {
    font-size: 1.1em;
  }
  .tracker h3 {
    margin-top: 0.2em;
    font-size: 1em;
  }
  .tracker .tiles {
    --tile: 1.9em;
    margin: 0.2em 0 0.4em;
  }
  /* Under the cloth it has no height to spare for a title. */
  .tall .tracker .sheet-head {
    float: inline-end;
  }
  .tall .tracker h2 {
    display: none;
  }
  .tall .tracker {
    padding-top: 0.4em;
  }
  .tall .tracker .tiles {
    clear: both;
  }
`;
