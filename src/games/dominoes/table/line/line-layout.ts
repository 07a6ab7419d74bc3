import type { Size } from 'pipworks/kit/table';
import { hasSpinner } from '../../rules/variants/line-rules.js';
import type { DominoView } from '../../rules/view.js';
import { edgeFor, inLanes } from './lanes.js';
import { layOut, NO_TILES, withLaid, type Layout } from './layout.js';
import { wind, type Wound } from './winding.js';

/** A line of more tiles than a double-six set has goes into lanes. */
const MOST_WOUND = 28;
const NOTHING_WOUND: Wound = { layout: NO_TILES, turns: [] };

/** The line as it lies. It follows from the plays and the field alone, and is kept so that a move adds only its own tile. */
export class LineLayout {
  #basis?: string;
  #line: DominoView['line'] = [];
  #layout = NO_TILES;
  /** Left out once the line is in lanes. */
  #wound?: Wound;

  of({ line, options }: Pick<DominoView, 'line' | 'options'>, field: Size): Layout {
    const basis = [options.variant, options.set, Math.round(field.width), Math.round(field.height)].join();
    const goesOn = this.#line.every(
      ({ tile, end }, place) => line[place]?.tile === tile && line[place].end === end,
    );
    if (basis !== this.#basis || !goesOn) {
      this.#layout = NO_TILES;
      this.#wound = NOTHING_WOUND;
    }
    this.#basis = basis;
    this.#line = line;

    const spins = hasSpinner(options);
    const lanes = inLanes(spins, edgeFor(options.set, field.width / Math.max(1, field.height)));
    for (let count = this.#layout.tiles.length + 1; count <= line.length; count++) {
      if (this.#wound) {
        const laid = line.slice(0, count);
        this.#wound = line.length > MOST_WOUND ? undefined : wind(this.#wound, laid, spins, field);
        this.#layout = this.#wound?.layout ?? layOut(laid, spins, lanes);
      } else {
        this.#layout = withLaid(this.#layout, line[count - 1], spins, lanes);
      }
    }
    return this.#layout;
  }
}
