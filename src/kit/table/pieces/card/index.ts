import { define } from '../../../../page/define.js';
import { PipworksCard } from './card.js';

export type { PipworksCard };

define(PipworksCard.tag, PipworksCard);
