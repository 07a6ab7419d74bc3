import { helpAround, trainGuide, type Guide } from 'pipworks/kit/table';
import type { ChickenFootView } from '../rules/view.js';
import { english } from '../words/en-guide.js';
import { narrator } from './narrator.js';

export const guide: Guide<ChickenFootView> = {
  ...trainGuide(narrator, english),

  howToPlay: (say, options) =>
    helpAround(say, options, [
      say('cf.help.engine', { n: options.toes }),
      say('cf.help.foot'),
      say('cf.help.ends'),
    ]),
};
