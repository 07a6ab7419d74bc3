import type { CSSResultGroup } from 'lit';
import type { View } from '../../engine/view.js';
import type { TableTraits } from '../model/definition.js';

/** Parts that several tables share. A table's own come after them. */
export interface PieceSet extends Pick<TableTraits<View>, 'messages' | 'displaySpecs' | 'loadGuide'> {
  element?: CustomElementConstructor & { tag: string };
  styles?: CSSResultGroup;
}
