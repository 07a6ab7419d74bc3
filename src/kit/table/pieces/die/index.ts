import { define } from '../../../../page/define.js';
import { PipworksDie } from './die.js';

define(PipworksDie.tag, PipworksDie);
