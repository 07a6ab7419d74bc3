import { checkMarkup } from '../../../page/markup.js';
import { CrossDocumentElement } from '../../../page/cross-document-element.js';

/** A die, a card or a tile. */
export abstract class Piece extends CrossDocumentElement {
  /** @internal A table's own pieces are many, and need no checking. */
  override connectedCallback(): void {
    super.connectedCallback();
    if (this.getRootNode() === this.ownerDocument) checkMarkup(this, 'hand-back');
  }
}
