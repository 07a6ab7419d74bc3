import { define } from '../../page/define.js';
import { PipworksLab } from './pipworks-lab.js';

export { registerLanguage } from '../../locales/registry.js';
export type { PipworksLab };

define('pipworks-lab', PipworksLab);

declare global {
  interface HTMLElementTagNameMap {
    'pipworks-lab': PipworksLab;
  }
}
