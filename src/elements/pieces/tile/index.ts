import { define } from '../../define.js';
import { PipworksTile } from './tile.js';

define('pipworks-tile', PipworksTile);

declare global {
  interface HTMLElementTagNameMap {
    'pipworks-tile': PipworksTile;
  }
}
