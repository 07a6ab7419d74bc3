import { define } from '../../../../page/define.js';
import { PipworksTile } from './tile.js';

export type { PipworksTile };

define(PipworksTile.tag, PipworksTile);
