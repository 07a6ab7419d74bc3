import { html, nothing, type TemplateResult } from 'lit';
import type { View } from '../../../engine/view.js';
import { directionOf } from '../access/language.js';
import { probes } from '../motion/motion.js';
import type { Display } from '../state/table-state.js';

export interface FrameContent {
  play: unknown;
  /** It covers the play area, and puts it out of reach. */
  sheet?: TemplateResult;
  /** What lies over both. */
  overlays: unknown[];
}

/** The rim and the cloth that every game is played on. There is no `view` until a game has started. */
export function renderFrame<V extends View>(
  display: Display<V>,
  view: V | undefined,
  { play, sheet, overlays }: FrameContent,
): TemplateResult {
  const { say, displayOptions, speed, tempo, definition } = display;
  return html`<div class="outer">
    <div
      class="frame"
      lang=${say.lang}
      dir=${directionOf(say.lang)}
      data-theme=${displayOptions.theme}
      data-speed=${view && tempo ? speed : 'instant'}
      ?data-hints=${displayOptions.hints}
    >
      <div class="rim" part="rim">
        <div
          class="table"
          part="table"
          role="group"
          aria-label=${view ? say(definition.narrator.title(view.options)) : nothing}
        >
          ${probes}
          <div class="play" ?data-few-seats=${view && view.options.players < 4} ?inert=${!!sheet}>
            ${play}
          </div>
          ${sheet} ${overlays}
        </div>
      </div>
    </div>
  </div>`;
}
