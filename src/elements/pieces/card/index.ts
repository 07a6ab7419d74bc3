import { define } from '../../define.js';
import { PipworksCard } from './card.js';

define('pipworks-card', PipworksCard);

declare global {
  interface HTMLElementTagNameMap {
    'pipworks-card': PipworksCard;
  }
}
