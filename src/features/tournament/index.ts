import '../scorepad/index.js';
import { define } from '../../page/define.js';
import { PipworksTournament } from './pipworks-tournament.js';

export { registerLanguage } from '../../locales/registry.js';
export type { PipworksTournament };

define('pipworks-tournament', PipworksTournament);

declare global {
  interface HTMLElementTagNameMap {
    'pipworks-tournament': PipworksTournament;
  }
}
