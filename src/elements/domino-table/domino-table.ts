import { kebabCase, optionNamed, type Loose } from '../../engine/options.js';
import { dominoes } from '../../games/dominoes/index.js';
import { options, type DominoOptions } from '../../games/dominoes/options.js';
import type { DominoView } from '../../games/dominoes/view.js';
import { propertiesFor } from '../attributes.js';
import { GameTable } from '../game-table.js';
import { clothStyles } from '../tiles/cloth/styles.js';
import { layingStyles } from '../tiles/laying-styles.js';
import { tileStyles } from '../tiles/styles.js';
import { LineBoard } from './board.js';
import { definition } from './definition.js';
import { displaySpecs } from './display-specs.js';
import { styles } from './styles.js';

const OTHER_NAMES: string[] = [...options.capicua.otherNames, ...options.capicuaEnds.otherNames];

export interface DominoTable extends Loose<Omit<DominoOptions, 'players'>> {}

/**
 * The line games of dominoes: block, draw, Bergen, muggins, All Fives, Fives and Threes, and the Puerto Rican, Dominican, Cuban and Jamaican games.
 *
 * @tag domino-table
 * @csspart hand - The hand on show, and all hands once they are turned over.
 * @csspart tile - Each tile.
 * @csspart played - Each tile in the line of play.
 */
export class DominoTable extends GameTable<DominoView> {
  static override properties = propertiesFor(options, displaySpecs);

  static override styles = [GameTable.styles, tileStyles, layingStyles, clothStyles, styles];

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...OTHER_NAMES];
  }

  declare faces?: 'pips' | 'numbers' | (string & {}) | null;
  declare direction?: 'clockwise' | 'anticlockwise' | (string & {}) | null;

  constructor() {
    super(dominoes, definition, (tools) => new LineBoard(tools));
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    const meant = OTHER_NAMES.includes(name) ? kebabCase(optionNamed(options, name)!) : name;
    super.attributeChangedCallback(meant, old, value);
  }
}
