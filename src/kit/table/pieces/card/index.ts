import { define } from '../../../../tag/define.js';
import { PipworksCard } from './card.js';

define(PipworksCard.tag, PipworksCard);
