import { define } from '../define.js';
import '../pieces/tile/index.js';
import { Domino42 } from './domino-42.js';

export { registerLanguage } from '../../locales/registry.js';
export type { GameEventMap } from '../events.js';
export type { Domino42 };

define('domino-42', Domino42);

declare global {
  interface HTMLElementTagNameMap {
    'domino-42': Domino42;
  }
}
