import { define } from '../define.js';
import '../chicken-foot/index.js';
import '../dice-cards-game/index.js';
import '../domino-42/index.js';
import '../domino-qq/index.js';
import '../domino-table/index.js';
import '../mexican-train/index.js';
import '../shut-the-box/index.js';
import { PipworksLab } from './pipworks-lab.js';

export { registerLanguage } from '../../locales/registry.js';
export type { PipworksLab };

define('pipworks-lab', PipworksLab);

declare global {
  interface HTMLElementTagNameMap {
    'pipworks-lab': PipworksLab;
  }
}
