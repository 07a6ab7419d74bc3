import { trainGuide } from 'pipworks/kit/table';
import type { ChickenFootView } from '../rules/view.js';
import { english } from '../words/en-guide.js';

export const guide = trainGuide<ChickenFootView>({
  english,
  howToPlay: (say, { toes }) => [
    say('cf.help.engine', { n: toes }),
    say('cf.help.foot'),
    say('cf.help.ends'),
  ],
  tips: ['help.lay', 'cf.help.discs'],
});
