import type { QqView } from '../../games/domino-qq/view.js';
import { dominoQqGuide as english } from '../../locales/en/domino-qq-guide.js';
import type { Guide } from '../table/panels/guide.js';

export const guide: Guide<QqView> = {
  english,

  howToPlay: (say, { ante, bet, rounds }) => [
    say('qq.help.deal', { ante, bet, double: 2 * bet }),
    say('qq.help.pairs'),
    say('qq.help.tie'),
    say('qq.help.allIn'),
    say('qq.help.end', { n: rounds }),
  ],

  explain: ({ say }, { value }) => say('qq.gain', { chips: say.signed(value, 1) }),

  nameLoss: (say, loss) => say('qq.gain', { chips: say.decimal(loss) }),
};
