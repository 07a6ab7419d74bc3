import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../../../engine/data.js';
import type { View } from '../../../../engine/view.js';
import { cloth } from '../../../../locales/en/cloth.js';
import type { MessageKey } from '../../../../locales/messages.js';
import { moveWithArrows } from '../../../../table/access/focus.js';
import type { BoardTools } from '../../../../table/board.js';
import { tool } from '../../../../table/frame/controls.js';
import type { Point } from '../../../../table/frame/rect.js';
import { setStyle } from '../../../../table/motion/vars.js';
import type { TableState } from '../../../../table/state/table-state.js';
import type { PieceSet } from '../../../../table/definition.js';
import type { TileView } from '../tile.js';
import { Camera, type Legibility, type Subject, type Viewport } from './camera.js';
import { Lens, ZOOM_STEP } from './lens.js';
import { clothStyles } from './styles.js';
import { Targets } from './targets.js';

/** For `uses`, after `withLaying`: what a `Cloth` needs. */
export const withCloth: PieceSet = { messages: cloth, styles: clothStyles };

/** Tiles are drawn at this many pixels for half of one, and then scaled as a whole. */
export const DRAWN_UNIT = 40;
/** In half tiles: how far out of sight a tile is still painted. */
const MARGIN = 2;
/** Tiles are drawn in groups of this many, so that a new one has only its own group laid out and painted. */
const GROUP = 16;
const ZOOM_BUTTONS = { width: 76, height: 36 };

interface Spread<Laid extends Point> {
  tiles: readonly Laid[];
  subject: Subject | undefined;
  legibility: Legibility;
  isInPlay: boolean;
  /** What a screen reader calls the tiles. */
  name: MessageKey;
  /** What lies under them. */
  under?: unknown;
  renderLaid(laid: Laid, isInSight: boolean): unknown;
  /** Whether there are ghosts, which need the zoom buttons' room. */
  isChoosing: boolean;
  renderEnds(targets: Targets): unknown;
}

/** Tiles that spread over the cloth, as the camera sees them. */
export class Cloth {
  readonly #camera: Camera;
  readonly #lens: Lens;

  constructor({ redraw, motion }: Pick<BoardTools<View>, 'redraw' | 'motion'>) {
    this.#camera = new Camera(redraw);
    this.#lens = new Lens(this.#camera, motion);
  }

  /** As it was last drawn. */
  get viewport(): Viewport {
    return this.#camera.viewport;
  }

  /** Gives the view back to the camera, for a new deal. */
  clear(): void {
    this.#camera.clear();
  }

  render<Laid extends Point>(state: TableState<TileView>, spread: Spread<Laid>): TemplateResult {
    const { say, plan } = state;
    const { field } = plan;
    const { tiles } = spread;
    const [camera, lens] = [this.#camera, this.#lens];
    const before = camera.viewport;
    const { x, y, unit, isPartial, isCrowded } = camera.frame(
      spread.subject,
      field,
      spread.legibility,
      spread.isInPlay,
    );
    const transform = `scale(${unit / DRAWN_UNIT}) translate(${-x * DRAWN_UNIT}px, ${-y * DRAWN_UNIT}px)`;
    // While the camera glides, what it is leaving is still in sight.
    const isInSight = (laid: Laid): boolean =>
      [camera.viewport, before].some(
        (seen) =>
          Math.abs(laid.x - seen.x) < field.width / 2 / seen.unit + MARGIN &&
          Math.abs(laid.y - seen.y) < field.height / 2 / seen.unit + MARGIN,
      );
    const renderGroup = (n: number): TemplateResult =>
      html`<div class="group">
        ${tiles.slice(n * GROUP, (n + 1) * GROUP).map((laid) => spread.renderLaid(laid, isInSight(laid)))}
      </div>`;
    const hasZoom = isPartial || isCrowded;
    const hasButtons = hasZoom && !spread.isChoosing;
    const corner = {
      ...ZOOM_BUTTONS,
      x: field.width - ZOOM_BUTTONS.width,
      y: field.height - ZOOM_BUTTONS.height,
    };
    const zoom = (way: number) => (): void => camera.lookAt(camera.viewport, unit * ZOOM_STEP ** way);
    return html`<div
        class="lens ${isPartial ? 'partial' : ''}"
        role="img"
        aria-label=${say(isPartial ? 'line.zoomed' : spread.name, { n: tiles.length })}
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
          ${spread.under} ${range(Math.ceil(tiles.length / GROUP)).map(renderGroup)}
        </div>
      </div>
      <div class="ends" role="group" aria-label=${say('ends')} @keydown=${moveWithArrows}>
        ${spread.renderEnds(new Targets(state, camera, hasButtons ? [corner] : []))}
      </div>
      ${
        hasButtons
          ? html`<div class="zoom">
              ${tool('M5 12h14', say('line.out'), zoom(-1), { disabled: camera.isFarthest })}
              ${tool('M5 12h14M12 5v14', say('line.in'), zoom(1), { disabled: camera.isClosest })}
            </div>`
          : nothing
      }`;
  }
}
