import '../../kit/table/pieces/die/index.js';
import '../../kit/table/pieces/tile/index.js';
import { define } from '../../page/define.js';
import { PipworksHome } from './pipworks-home.js';

export { registerLanguage } from '../../locales/registry.js';
export type { PipworksHome };

define('pipworks-home', PipworksHome);

declare global {
  interface HTMLElementTagNameMap {
    'pipworks-home': PipworksHome;
  }
}
