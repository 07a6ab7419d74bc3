import { define } from '../../../../page/define.js';
import { PipworksTile } from './tile.js';

define(PipworksTile.tag, PipworksTile);
