import { checkMarkup } from '../page/markup.js';
import { Portable } from '../page/portable.js';

/** A die, a card or a tile. */
export abstract class Piece extends Portable {
  /** @internal A table's own pieces are many, and need no checking. */
  override connectedCallback(): void {
    super.connectedCallback();
    if (this.getRootNode() === this.ownerDocument) checkMarkup(this, 'hand-back');
  }
}
