import type { Guide } from 'pipworks/kit/table';
import { kindsInOrder } from '../rules/ranks.js';
import type { QqView } from '../rules/view.js';
import { english } from '../words/en-guide.js';
import { ranksStyles, renderRanks } from './ranks.js';
import { sumOf, sumStyles } from './sum.js';

export const guide: Guide<QqView> = {
  english,

  howToPlay: (say, { ante, bet, rounds, bigOverSmall }) => [
    say('qq.help.deal', { ante, bet, double: 2 * bet }),
    say('qq.help.betting'),
    say('qq.help.pairs'),
    ...kindsInOrder({ bigOverSmall })
      .filter((kind) => kind !== 'pairs')
      .map((kind) => `${say(`qq.${kind}`)}: ${say(`qq.rank.${kind}`)}`),
    say('qq.help.tie'),
    say('qq.help.allIn'),
    say('qq.help.end', { n: rounds }),
  ],

  sum: sumOf,

  verdict: ({ say, view }) =>
    view.round < view.options.rounds ? say('qq.allChips') : say('qq.help.end', { n: view.round }),

  drawer: renderRanks,

  styles: [ranksStyles, sumStyles],

  explain: ({ say }, { value }) => say('qq.gain', { chips: say.signed(value, 1) }),

  nameLoss: (say, loss) => say('qq.gain', { chips: say.decimal(loss) }),
};
