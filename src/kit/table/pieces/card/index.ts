import { define } from '../../../../page/define.js';
import { PipworksCard } from './card.js';

define(PipworksCard.tag, PipworksCard);
