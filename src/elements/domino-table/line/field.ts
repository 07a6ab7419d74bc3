import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { End } from '../../../games/dominoes/line.js';
import { variantOf } from '../../../games/dominoes/variants.js';
import type { DominoView } from '../../../games/dominoes/view.js';
import { moveWithArrows } from '../../table/access/focus.js';
import { tool } from '../../table/frame/controls.js';
import type { Motion } from '../../table/motion/motion.js';
import { setStyle, vars } from '../../table/motion/vars.js';
import type { TableState } from '../../table/state/table-state.js';
import { follow } from '../../tiles/drag.js';
import { nameEnd } from '../words.js';
import type { Camera } from './camera.js';
import { edgeFor, layOut, type Marker, type Placed } from './layout.js';

type State = TableState<DominoView>;

/** The line is drawn at this many pixels for half a tile, and then scaled as a whole. */
export const DRAWN_UNIT = 40;
const PAN_PIXELS = 60;
const PANS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Ends {
  /** The ends that the picked tile fits. */
  offered: End[];
  best?: End;
  onPick(end: End): void;
}

function renderLaid({ view, displayOptions }: State, { x, y, tile, upright, halves }: Placed): unknown {
  const isLatest = tile === view.line.at(-1)!.tile;
  return guard(
    [tile, x, y, upright, halves[0], isLatest, displayOptions.faces, view.options.set],
    () =>
      html`<pipworks-tile
        class=${isLatest ? 'latest' : ''}
        part="tile played"
        data-tile=${tile}
        tile=${halves.join('-')}
        faces=${displayOptions.faces as 'pips'}
        ?upright=${upright}
        ?coloured=${view.options.set > 6}
        ${vars({ x, y })}
      ></pipworks-tile>`,
  );
}

/** An end's button lies on its marker. Where tiles are small it is docked, and with no tile picked it shows that end. */
function renderEnd(
  { say }: State,
  camera: Camera,
  { offered, best, onPick }: Ends,
  marker: Marker,
): TemplateResult {
  const { end, pips, x, y } = marker;
  const isOffered = offered.includes(end);
  return html`<button
    type="button"
    class="end ${isOffered ? 'offered' : ''} ${isOffered && best === end ? 'best' : ''}"
    data-end=${end}
    ?disabled=${!isOffered && (offered.length > 0 || !camera.viewport.isCrowded)}
    ${vars({ x, y })}
    @click=${() => (isOffered ? onPick(end) : camera.lookAt(marker))}
  >
    <span aria-hidden="true">${pips}</span><b class="unseen">${nameEnd(say, end, pips)}</b>
  </button>`;
}

function panWithKeys(event: KeyboardEvent, camera: Camera): void {
  const { x, y, unit } = camera.viewport;
  const way = PANS[event.key];
  if (!way) return;
  event.preventDefault();
  camera.lookAt({ x: x + (way[0] * PAN_PIXELS) / unit, y: y + (way[1] * PAN_PIXELS) / unit }, unit);
}

/** A drag pans, and a tap brings that place to the middle. */
function panning(
  camera: Camera,
  motion: Motion,
): { press(event: PointerEvent): void; tap(event: MouseEvent): void } {
  return {
    press(event) {
      const { x, y, unit, isZoomed } = camera.viewport;
      const lens = event.currentTarget as HTMLElement;
      if (!isZoomed) return;
      follow(event, lens, motion, {
        onStart: () => lens.toggleAttribute('data-dragged', true),
        onMove: (by) => camera.lookAt({ x: x - by.x / unit, y: y - by.y / unit }, unit),
        onEnd: () => lens.toggleAttribute('data-dragged', false),
      });
    },
    tap(event) {
      const { x, y, unit, isCrowded } = camera.viewport;
      const at = motion.toLocal({ x: event.clientX, y: event.clientY });
      const middle = motion.spotOf(event.currentTarget as HTMLElement)!;
      if (isCrowded) camera.lookAt({ x: x + (at.x - middle.x) / unit, y: y + (at.y - middle.y) / unit });
    },
  };
}

export function renderLine(state: State, camera: Camera, motion: Motion, ends: Ends): TemplateResult {
  const { view, say } = state;
  const { options, line } = view;
  const layout = layOut(line, !!variantOf(options).spinner, edgeFor(options.set, camera.aspect));
  const { x, y, unit, isCrowded, isZoomed } = camera.frame(layout, options.set);
  const transform = `scale(${unit / DRAWN_UNIT}) translate(${-x * DRAWN_UNIT}px, ${-y * DRAWN_UNIT}px)`;
  const { press, tap } = panning(camera, motion);
  return html`<div class="line ${isCrowded ? 'crowded' : ''} ${isZoomed ? 'zoomed' : ''}">
    <div
      class="lens"
      role="img"
      aria-label=${say(isZoomed ? 'line.zoomed' : 'line', { n: line.length })}
      tabindex=${isZoomed ? 0 : nothing}
      @pointerdown=${press}
      @click=${tap}
      @keydown=${(event: KeyboardEvent) => panWithKeys(event, camera)}
    >
      ${line.length ? nothing : html`<i class="lead"></i>`}
      <div class="world" ${setStyle({ transform })}>
        ${layout.tiles.map((placed) => renderLaid(state, placed))}
        ${isCrowded ? layout.markers.map(({ x, y, pips }) => html`<i class="marker" ${vars({ x, y })}>${pips}</i>`) : nothing}
      </div>
    </div>
    <div
      class="ends"
      role="group"
      aria-label=${say('ends')}
      ${vars({ cx: x, cy: y, unit, figure: Math.round(0.3 * unit + 6) })}
      @keydown=${moveWithArrows}
    >
      ${layout.markers.map((marker) => renderEnd(state, camera, ends, marker))}
    </div>
    ${
      isCrowded
        ? html`<div class="zoom">
            ${tool('M5 12h14', say('line.out'), () => camera.zoom(-1), { disabled: !isZoomed })}
            ${tool('M5 12h14M12 5v14', say('line.in'), () => camera.zoom(1), { disabled: camera.isClosest })}
          </div>`
        : nothing
    }
  </div>`;
}
