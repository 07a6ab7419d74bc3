import '../../kit/table/pieces/card/index.js';
import '../../kit/table/pieces/tile/index.js';
import { define } from '../../page/define.js';
import { PipworksScorepad } from './pipworks-scorepad.js';

export { registerLanguage } from '../../locales/registry.js';
export type { PipworksScorepad };

define('pipworks-scorepad', PipworksScorepad);

declare global {
  interface HTMLElementTagNameMap {
    'pipworks-scorepad': PipworksScorepad;
  }
}
