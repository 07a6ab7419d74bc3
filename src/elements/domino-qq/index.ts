import { define } from '../define.js';
import '../pieces/tile/index.js';
import { DominoQq } from './domino-qq.js';

export { registerLanguage } from '../../locales/registry.js';
export type { GameEventMap } from '../events.js';
export type { DominoQq };

define('domino-qq', DominoQq);

declare global {
  interface HTMLElementTagNameMap {
    'domino-qq': DominoQq;
  }
}
