import { define } from '../../define.js';
import { PipworksDie } from './die.js';

define('pipworks-die', PipworksDie);

declare global {
  interface HTMLElementTagNameMap {
    'pipworks-die': PipworksDie;
  }
}
