import type { ChickenFootView } from '../../games/chicken-foot/view.js';
import type { Guide } from '../table/panels/guide.js';
import { helpAround, trainGuide } from '../trains/guide.js';
import { narrator } from './narrator.js';

export const guide: Guide<ChickenFootView> = {
  ...trainGuide(narrator),

  howToPlay: (say, options) =>
    helpAround(say, options, [
      say('cf.help.engine', { n: options.toes }),
      say('cf.help.foot'),
      say('cf.help.ends'),
    ]),
};
