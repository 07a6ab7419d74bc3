import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../../../engine/data.js';
import type { View } from '../../../../engine/view.js';
import { cloth } from '../../../../locales/en/cloth.js';
import { moveWithArrows } from '../../../../table/view/access/focus.js';
import type { BoardTools } from '../../../../table/view/board.js';
import { tool } from '../../../../table/view/parts/controls.js';
import { px, setStyle } from '../../../../table/view/parts/vars.js';
import type { Point } from '../../../../table/model/places.js';
import type { TableState } from '../../../../table/model/table-state.js';
import type { PieceSet } from '../../../../table/view/piece-set.js';
import type { HandsView } from '../tile.js';
import { withTheRest } from '../../../../table/view/parts/regions.js';
import { aimedUnit, unitToFit } from './bounds.js';
import { Camera, legibilityOf, type Legibility, type Subject, type Viewport } from './camera.js';
import { Gestures, ZOOM_STEP } from './gestures.js';
import { clothStyles } from './styles.js';
import { Targets } from './targets.js';

/** For `uses`, after `withLaying`: what a `Cloth` needs. */
export const withCloth: PieceSet = { messages: cloth, styles: clothStyles };

/** Tiles are drawn at this many pixels for half of one, and then scaled as a whole. */
const DRAWN_UNIT = 40;
/** In half tiles: how far out of sight a tile is still painted. */
const MARGIN = 2;
/** Tiles are drawn in groups of this many, so that a new one has only its own group laid out and painted. */
const GROUP = 16;
const ZOOM_BUTTONS = { width: 76, height: 36 };

interface ClothContent<Laid extends Point> {
  /** Their places are in half tiles. */
  tiles: readonly Laid[];
  /** What the camera keeps in sight, once there is a tile. */
  subject: Subject | undefined;
  /** Left out, it suits tiles that lie square to the table. */
  legibility?: Legibility;
  /** What a screen reader calls the tiles. */
  name: string;
  /** What lies under them. */
  under?: unknown;
  /** Draws one, as `renderLaidTile` does. The class `far` spares the painting of one that is not in sight. */
  renderLaid(laid: Laid, isInSight: boolean): unknown;
  /** Whether there are ghosts, which need the zoom buttons' room. */
  isChoosing: boolean;
  /** The ghosts, or the signs to ends that are out of sight. */
  renderEnds(targets: Targets): unknown;
}

/** Tiles that spread over the cloth, as the camera sees them. */
export class Cloth {
  /** The pixels for half a tile that suit a field. */
  static readonly aimedUnit = aimedUnit;
  /** The pixels for half a tile at which all within the bounds is in a field. */
  static readonly unitToFit = unitToFit;

  /** As `<span ${Cloth.place(point)}>`, sets an element's `left` and `top` to a point of the cloth. Half a tile is 40 pixels there. */
  static place({ x, y }: Point): unknown {
    return setStyle({ left: px(x * DRAWN_UNIT), top: px(y * DRAWN_UNIT) });
  }

  readonly #camera: Camera;
  readonly #gestures: Gestures;

  constructor({ redraw, motion }: Pick<BoardTools<View>, 'redraw' | 'motion'>) {
    this.#camera = new Camera(redraw);
    this.#gestures = new Gestures(this.#camera, motion);
  }

  /** As it was last drawn. */
  get viewport(): Viewport {
    return this.#camera.viewport;
  }

  /** Gives the view back to the camera, for a new deal. */
  clear(): void {
    this.#camera.clear();
  }

  render<Laid extends Point>(state: TableState<HandsView>, content: ClothContent<Laid>): TemplateResult {
    const { say, plan, view, preferences } = state;
    const { field } = plan;
    const { tiles } = content;
    // Whoever studies a position has to count its suits, so a line of the usual set is shown whole.
    const isToBeCounted = (state.isStudy || state.ghost) && (view.options.set ?? 6) <= 6;
    const [camera, gestures] = [this.#camera, this.#gestures];
    const { x, y, unit, isPartial, isCrowded } = camera.frame(
      content.subject,
      field,
      content.legibility ?? legibilityOf(view.options.set ?? 6, !!preferences.large),
      !view.hands && !isToBeCounted,
    );
    const transform = `scale(${unit / DRAWN_UNIT}) translate(${-x * DRAWN_UNIT}px, ${-y * DRAWN_UNIT}px)`;
    // While the camera glides, what it is leaving is still in sight.
    const isInSight = (laid: Laid): boolean =>
      [camera.viewport, camera.previous].some(
        (seen) =>
          Math.abs(laid.x - seen.x) < field.width / 2 / seen.unit + MARGIN &&
          Math.abs(laid.y - seen.y) < field.height / 2 / seen.unit + MARGIN,
      );
    const renderLaid = (laid: Laid): unknown => {
      const draw = (): unknown => content.renderLaid(laid, isInSight(laid));
      return laid === tiles.at(-1) ? draw() : withTheRest(draw);
    };
    const renderGroup = (n: number): TemplateResult =>
      html`<div class="group">${tiles.slice(n * GROUP, (n + 1) * GROUP).map(renderLaid)}</div>`;
    const hasZoom = isPartial || isCrowded;
    const hasButtons = hasZoom && !content.isChoosing;
    const corner = {
      ...ZOOM_BUTTONS,
      x: field.width - ZOOM_BUTTONS.width,
      y: field.height - ZOOM_BUTTONS.height,
    };
    const zoom = (way: number) => (): void => camera.lookAt(camera.viewport, unit * ZOOM_STEP ** way);
    return html`<div
        class="lens ${isPartial ? 'partial' : ''}"
        role="img"
        aria-label=${isPartial ? say('line.zoomed') : content.name}
        tabindex=${hasZoom ? 0 : nothing}
        ?data-drags=${isPartial}
        @pointerdown=${gestures.onPointer}
        @pointermove=${gestures.onPointer}
        @pointerup=${gestures.onPointer}
        @pointercancel=${gestures.onPointer}
        @touchmove=${gestures.onTouch}
        @keydown=${gestures.onKey}
      >
        <div class="world ${gestures.isHeld ? 'pinned' : ''}" data-holder ${setStyle({ transform })}>
          ${withTheRest(() => content.under)} ${range(Math.ceil(tiles.length / GROUP)).map(renderGroup)}
        </div>
      </div>
      <div class="ends" role="group" aria-label=${say('ends')} @keydown=${moveWithArrows}>
        ${withTheRest(() => content.renderEnds(new Targets(state, camera, hasButtons ? [corner] : [])))}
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
