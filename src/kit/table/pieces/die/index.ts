import { define } from '../../../../tag/define.js';
import { PipworksDie } from './die.js';

define(PipworksDie.tag, PipworksDie);
