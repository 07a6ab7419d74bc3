import { isSettled } from 'pipworks/kit/rules';
import { fitAtSeats, renderRows, tileGuide, type Guide } from 'pipworks/kit/table';
import type { QqView } from '../rules/view.js';
import { english } from '../words/en-guide.js';
import { arranged } from './pieces.js';
import { ranksStyles, renderRanks } from './ranks.js';
import { describePots } from './showdown.js';
import { nameValue } from './value.js';

export const guide: Guide<QqView> = {
  ...tileGuide,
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
    const areHandsAtSeats = !!hands && fitAtSeats(state, hands);
    const rows = (areHandsAtSeats ? [] : (hands ?? [])).flatMap((hand, seat) =>
      hand?.length ? [{ name: players[seat].name, tiles: arranged(hand), note: nameValue(say, hand) }] : [],
    );
    const own = areHandsAtSeats && pots[0].winner !== near ? hands[near] : undefined;
    return {
      title: say('qq.takes', players[pots[0].winner]),
      notes: [...describePots(state), own?.length ? `${players[near].name}: ${nameValue(say, own)}.` : ''],
      pieces: renderRows(state, rows),
    };
  },

  verdict: ({ say, view }) =>
    view.round < view.options.rounds ? say('qq.allChips') : say('qq.help.end', { n: view.round }),

  drawer: renderRanks,

  styles: [...tileGuide.styles, ranksStyles],

  explain: ({ say }, { value }) => say('qq.gain', { chips: say.signed(value, 1) }),

  nameLoss: (say, loss) => say('qq.gain', { chips: say.decimal(loss) }),
};
