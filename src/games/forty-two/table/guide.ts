import { isSettled } from 'pipworks/kit/rules';
import { nameSides, renderHands, type Guide } from 'pipworks/kit/table';
import { ALL_POINTS } from '../rules/bids.js';
import type { FortyTwoView } from '../rules/view.js';
import { english } from '../words/en-guide.js';
import { nameBid, narrator } from './narrator.js';

export const guide: Partial<Guide<FortyTwoView>> = {
  english,

  howToPlay: (say, { forceBid, doubles, nello, target }) => [
    say('ft.help.points'),
    say('ft.help.deal'),
    `${say('ft.help.bid')} ${say('ft.help.higher')} ${say(forceBid ? 'ft.help.force' : 'ft.help.redeal')}`,
    `${say('ft.help.follow')} ${say(`ft.help.${doubles}`)}`,
    nello ? say('ft.help.nello') : '',
    say('ft.help.marks', { n: target }),
  ],

  sum(state) {
    const { view, say, players } = state;
    const { bid, made, taken, trump } = view;
    if (!isSettled(view)) return undefined;
    const pieces = renderHands(state);
    if (!bid) return { pieces, title: narrator.outcome(state) };
    const [bidders, winners] = [bid.seat % 2, (bid.seat + Number(!made)) % 2];
    const names = nameSides(state);
    const marks = { sign: '→', figure: `+${bid.marks}`, label: names[winners], side: winners };
    const title = say(made ? 'ft.sum.made' : 'ft.sum.set', { bid: nameBid(say, bid) });
    if (trump === 'nello')
      return {
        pieces,
        title,
        terms: [{ ...marks, sign: '' }],
        notes: [say(made ? 'ft.why.nello' : 'ft.why.tookOne', players[bid.seat])],
      };
    const why = made
      ? say('ft.why.made', { n: taken[bidders], bid: bid.points })
      : say('ft.why.set', { n: taken[1 - bidders], left: ALL_POINTS - taken[1 - bidders], bid: bid.points });
    const points = [bidders, 1 - bidders].map((side, index) => ({
      sign: index ? ':' : '',
      figure: taken[side],
      label: names[side],
      side,
    }));
    return { pieces, title, terms: [...points, marks], notes: [why] };
  },

  hasTracker: true,

  verdict: ({ say, view }) => say('ft.why.won', { n: view.options.target }),
};
