import { define } from '../define.js';
import '../pieces/tile/index.js';
import { MexicanTrain } from './mexican-train.js';

export { registerLanguage } from '../../locales/registry.js';
export type { GameEventMap } from '../events.js';
export type { MexicanTrain };

define('mexican-train', MexicanTrain);

declare global {
  interface HTMLElementTagNameMap {
    'mexican-train': MexicanTrain;
  }
}
