import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { LocalConnection } from '../../../connect/local/local-connection.js';
import type { Study } from '../../../connect/local/study.js';
import type { Coach } from '../../../engine/review/coach.js';
import type { Ruleset } from '../../../engine/ruleset.js';
import type { View } from '../../../engine/view.js';
import type { Staged, TableState } from '../../../table/model/table-state.js';
import type { TableTools } from '../../../table/view/feature.js';
import type { Slots } from '../../../table/view/frame/slots.js';
import type { Guest } from '../learning/guest.js';
import { withTilesWhole } from '../wording.js';
import type { Marker } from '../marker.js';
import type { Progress } from '../progress/progress.js';

/** What a table does in place of a game, with a commentary of its own: a lesson, the player's mistakes, or a study. */
export interface Activity<V extends View> {
  /** The commentary's class. */
  readonly look: string;
  readonly study: Study<V>;
  /** The one at the table's near edge. */
  readonly seat: number;
  inPlaceOf?(update: Staged<V>): Staged<V>;
  /** Called before each drawing. */
  update?(state: TableState<V>): void;
  render(state: TableState<V>): Slots & { commentary: unknown };
  stop?(): void;
}

export interface ActivityTools<V extends View> extends TableTools<V> {
  ruleset: Ruleset<V>;
  local: LocalConnection<V>;
  coach: Coach<V>;
  marker: Marker;
  progress: Progress;
  /** Given where the table lies over another. */
  guest?: Guest;
}

interface Told {
  title: string;
  /** How many of how many steps are done. */
  steps: [done: number, all: number];
  body: unknown;
  /** What the buttons are for. When that changes they are made anew, so that none keeps the focus and means something else. */
  stage: string;
  buttons: unknown;
}

/** A title with the steps so far, what there is to say now, and the ways on. */
export function renderTold({ title, steps: [done, all], body, stage, buttons }: Told): TemplateResult {
  return html`<div class="lines told" tabindex="0" role="group" aria-label=${title}>
      <p class="topic">
        <bdi>${title}</bdi><progress max=${all} value=${done} aria-hidden="true"></progress>
      </p>
      <div role="status">${body}</div>
    </div>
    <div class="helps">${keyed(stage, buttons)}</div>`;
}

export function renderVerdict(kind: 'right' | 'wrong' | undefined, text = ''): TemplateResult {
  return html`<p class="sentence verdict" data-verdict=${kind ?? ''}><bdi>${withTilesWhole(text)}</bdi></p>`;
}
