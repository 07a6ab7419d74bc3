import { define } from '../define.js';
import '../pieces/tile/index.js';
import { DominoTable } from './domino-table.js';

export { registerLanguage } from '../../locales/registry.js';
export type { GameEventMap } from '../events.js';
export type { DominoTable };

define('domino-table', DominoTable);

declare global {
  interface HTMLElementTagNameMap {
    'domino-table': DominoTable;
  }
}
