import { define } from '../../../../tag/define.js';
import { PipworksTile } from './tile.js';

define(PipworksTile.tag, PipworksTile);
