import { define } from '../../../../page/define.js';
import { PipworksDie } from './die.js';

export type { PipworksDie };

define(PipworksDie.tag, PipworksDie);
