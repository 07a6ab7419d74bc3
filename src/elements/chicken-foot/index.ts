import { define } from '../define.js';
import '../pieces/tile/index.js';
import { ChickenFoot } from './chicken-foot.js';

export { registerLanguage } from '../../locales/registry.js';
export type { GameEventMap } from '../events.js';
export type { ChickenFoot };

define('chicken-foot', ChickenFoot);

declare global {
  interface HTMLElementTagNameMap {
    'chicken-foot': ChickenFoot;
  }
}
