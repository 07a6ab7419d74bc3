import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { range } from '../../../engine/data.js';
import type { DominoView } from '../../../games/dominoes/view.js';
import type { BoardTools } from '../../table/board.js';
import { tool } from '../../table/frame/controls.js';
import { px } from '../../table/frame/rect.js';
import { setStyle } from '../../table/motion/vars.js';
import type { TableState } from '../../table/state/table-state.js';
import { Camera, legibilityOf } from './camera.js';
import { renderEnds, type Ghost } from './ends.js';
import { NO_TILES, type Layout, type Placed } from './layout.js';
import { Lens, ZOOM_STEP } from './lens.js';
import { LineLayout } from './line-layout.js';

type State = TableState<DominoView>;

/** The line is drawn at this many pixels for half a tile, and then scaled as a whole. */
const DRAWN_UNIT = 40;
/** In half tiles: how far out of sight a tile is still painted. */
const MARGIN = 2;
/** Tiles are drawn in groups of this many, so that a new one has only its own group laid out and painted. */
const GROUP = 16;
const ZOOM_BUTTONS = { width: 76, height: 36 };

function renderLaid(
  { view, displayOptions }: State,
  placed: Placed,
  look: string,
  from: string | undefined,
): TemplateResult {
  const { x, y, tile, upright, halves } = placed;
  const place = {
    left: px((x - (upright ? 0.5 : 1)) * DRAWN_UNIT),
    top: px((y - (upright ? 1 : 0.5)) * DRAWN_UNIT),
  };
  return html`<pipworks-tile
    class=${look}
    part="tile played"
    data-key=${tile}
    data-from=${from ?? nothing}
    ?data-still=${!from}
    tile=${halves.join('-')}
    faces=${displayOptions.faces as 'pips'}
    ?upright=${upright}
    ?coloured=${view.options.set > 6}
    ${setStyle(place)}
  ></pipworks-tile>`;
}

/** The line of play on the cloth, as the camera sees it. */
export class Line {
  readonly #tools: BoardTools<DominoView>;
  readonly #layouts = new LineLayout();
  readonly #camera: Camera;
  readonly #lens: Lens;
  #layout: Layout = NO_TILES;

  constructor(tools: BoardTools<DominoView>) {
    this.#tools = tools;
    this.#camera = new Camera(tools.redraw);
    this.#lens = new Lens(this.#camera, tools.motion);
  }

  render(state: State, ghosts: Ghost[]): TemplateResult {
    const { view, say, plan, preferences, displayOptions } = state;
    const [camera, lens] = [this.#camera, this.#lens];
    const layout = this.#layOut(state);
    const { tiles } = layout;
    const before = camera.viewport;
    const { x, y, unit, isPartial, isCrowded } = camera.frame(
      layout,
      plan.field,
      legibilityOf(view.options.set, !!preferences.large),
      !view.hands,
    );
    const transform = `scale(${unit / DRAWN_UNIT}) translate(${-x * DRAWN_UNIT}px, ${-y * DRAWN_UNIT}px)`;
    const player = view.history.findLast(({ move }) => move.type === 'play')?.seat;
    // While the camera glides, what it is leaving is still in sight.
    const views = [camera.viewport, before];
    const isInSight = (placed: Placed): boolean =>
      views.some(
        (seen) =>
          Math.abs(placed.x - seen.x) < plan.field.width / 2 / seen.unit + MARGIN &&
          Math.abs(placed.y - seen.y) < plan.field.height / 2 / seen.unit + MARGIN,
      );
    const renderOne = (placed: Placed): unknown => {
      const from = placed === tiles.at(-1) ? `seat-${player}` : undefined;
      const look = from ? 'latest' : isInSight(placed) ? '' : 'far';
      return guard([placed, look, displayOptions.faces], () => renderLaid(state, placed, look, from));
    };
    const groups = range(Math.ceil(tiles.length / GROUP)).map((n) => tiles.slice(n * GROUP, (n + 1) * GROUP));
    const hasZoom = isPartial || isCrowded;
    const corner = {
      ...ZOOM_BUTTONS,
      x: plan.field.width - ZOOM_BUTTONS.width,
      y: plan.field.height - ZOOM_BUTTONS.height,
    };
    const zoom = (way: number) => (): void => camera.lookAt(camera.viewport, unit * ZOOM_STEP ** way);
    return html`<div
        class="lens ${isPartial ? 'partial' : ''}"
        role="img"
        aria-label=${say(isPartial ? 'line.zoomed' : 'line', { n: tiles.length })}
        tabindex=${hasZoom ? 0 : nothing}
        ?data-drags=${isPartial}
        @pointerdown=${lens.onPointer}
        @pointermove=${lens.onPointer}
        @pointerup=${lens.onPointer}
        @pointercancel=${lens.onPointer}
        @touchmove=${lens.onTouch}
        @keydown=${lens.onKey}
      >
        <div class="world ${lens.isHeld ? 'pinned' : ''}" data-holder ${setStyle({ transform })}>
          ${tiles.length ? nothing : html`<i class="lead"></i>`}
          ${groups.map((group) => html`<div class="group">${group.map(renderOne)}</div>`)}
        </div>
      </div>
      ${renderEnds(state, layout, camera, ghosts, hasZoom && !ghosts.length ? [corner] : [])}
      ${
        hasZoom && !ghosts.length
          ? html`<div class="zoom">
              ${tool('M5 12h14', say('line.out'), zoom(-1), { disabled: camera.isFarthest })}
              ${tool('M5 12h14M12 5v14', say('line.in'), zoom(1), { disabled: camera.isClosest })}
            </div>`
          : nothing
      }`;
  }

  /** If tiles that lie already have to make room, they are seen to. */
  #layOut({ view, plan }: State): Layout {
    const before = this.#layout.tiles;
    this.#layout = this.#layouts.of(view, plan.usualField);
    const { tiles } = this.#layout;
    if (tiles.length === before.length + 1 && tiles[0] !== before[0])
      this.#tools.motion.expect('[data-still]');
    return this.#layout;
  }
}
