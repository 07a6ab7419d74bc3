import { isSettled } from 'pipworks/kit/rules';
import { fitAtSeats, renderHands, type Guide } from 'pipworks/kit/table';
import type { QqView } from '../rules/view.js';
import { english } from '../words/en-guide.js';
import { arranged } from './pieces.js';
import { ranksStyles, renderRanks } from './ranks.js';
import { describePots } from './showdown.js';
import { nameValue } from './value.js';

export const guide: Guide<QqView> = {
  english,

  howToPlay: (say, { ante, bet, rounds }) => [
    say('qq.help.deal', { ante, bet, double: 2 * bet }),
    say('qq.help.pairs'),
    say('qq.help.tie'),
    say('qq.help.allIn'),
    say('qq.help.end', { n: rounds }),
  ],

  sum(state) {
    const { view, say, players, near } = state;
    if (!isSettled(view)) return undefined;
    const { hands, pots } = view;
    const own = fitAtSeats(state) && pots[0].winner !== near ? hands![near] : undefined;
    return {
      title: say('qq.takes', players[pots[0].winner]),
      notes: [...describePots(state), own?.length ? `${players[near].name}: ${nameValue(say, own)}.` : ''],
      pieces: renderHands(state, (hand) => ({ tiles: arranged(hand), note: nameValue(say, hand) })),
    };
  },

  verdict: ({ say, view }) =>
    view.round < view.options.rounds ? say('qq.allChips') : say('qq.help.end', { n: view.round }),

  drawer: renderRanks,

  styles: [ranksStyles],

  explain: ({ say }, { value }) => say('qq.gain', { chips: say.signed(value, 1) }),

  nameLoss: (say, loss) => say('qq.gain', { chips: say.decimal(loss) }),
};
