import { html, nothing, type TemplateResult } from 'lit';
import type { View } from '../../../engine/view.js';
import { whenChanged } from '../parts/regions.js';
import type { Slots } from './slots.js';
import { directionOf } from '../../../page/language.js';
import { setStyle, vars, placeAt, px } from '../parts/vars.js';
import { figureAt, isActive, othersOf } from '../seats/seats.js';
import { countSides, sideAt } from '../../model/sides.js';
import type { Display, TableState } from '../../model/table-state.js';
import type { Plan } from '../../model/places.js';

interface FrameContent extends Slots {
  play: unknown;
  notice: unknown;
  liveRegion: unknown;
  onKey(event: KeyboardEvent): void;
}

function renderChairs(state: TableState): unknown[] {
  return othersOf(state).map((seat, index) => {
    const place = state.plan.places[index];
    const look = isActive(state, seat) ? 'lit' : '';
    return place.figure
      ? html`<i class="chair ${look}" data-side=${sideAt(state, seat)} ${figureAt(place)}></i>`
      : nothing;
  });
}

/** The rail and the cloth. Nothing in them changes with a move, so they are painted once. */
function renderTable({ arch, rail, height }: Plan): TemplateResult {
  const shape = { '--arch': px(arch.height), '--rail': px(rail) };
  return html`<div
    class="rim"
    part="rim"
    ${placeAt({ ...arch, height: Math.max(height, arch.height) })}
    ${setStyle(shape)}
  >
    <div class="table" part="table"></div>
  </div>`;
}

/** The room that every game is played in. There is no `state` until a game has started. */
export function renderFrame<V extends View>(
  { say, displayOptions, tempo, definition }: Display<V>,
  plan: Plan,
  state: TableState<V> | undefined,
  { play, badges, instead, sheet, notice, liveRegion, overlay, above, below, onKey }: FrameContent,
): TemplateResult {
  const sizes = {
    'font-size': px(plan.em),
    '--row': px(plan.row),
    '--scale': plan.scale,
    '--bar': px(plan.bar),
    '--tempo': `${state ? tempo : 0}s`,
  };
  return html`<div class="outer" ${vars({ 'planned-width': plan.width, 'planned-height': plan.height })}>
    ${above ?? html`<slot name="heading" hidden></slot>`}
    <div class="sizer"><div></div></div>
    ${notice}
    <div
      class="frame ${plan.isWide ? 'wide' : 'tall'}"
      lang=${say.lang}
      dir=${directionOf(say.lang)}
      data-theme=${displayOptions.theme}
      role="group"
      aria-label=${state ? say(definition.narrator.title(state.view.options)) : nothing}
      ${setStyle(sizes)}
      @keydown=${onKey}
    >
      <div class="probes"><i></i><i></i><i></i></div>
      <div class="chairs">
        ${state ? whenChanged(state, [plan.places, state.near, state.view.turn, countSides(state.info, state.view)], () => renderChairs(state)) : instead?.chairs}
      </div>
      ${renderTable(plan)}
      <div class="play" ?inert=${!!sheet}>${play}${badges}</div>
      <div class="awards" aria-hidden="true"></div>
      ${sheet} ${liveRegion} ${overlay}
    </div>
    ${below}
  </div>`;
}
