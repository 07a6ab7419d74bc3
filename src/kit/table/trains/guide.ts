import { css } from 'lit';
import { range } from '../../../engine/data.js';
import { costOfHand } from '../../trains/rules.js';
import type { TrainOptions } from '../../trains/options.js';
import type { TrainView } from '../../trains/view.js';
import { trainsGuide } from '../../../locales/en/trains-guide.js';
import type { Messages } from '../../../locales/messages.js';
import type { Say } from '../../../locales/speaker.js';
import type { Narrator } from '../../../table/access/narrator.js';
import type { Guide } from '../../../table/panels/guide.js';
import { tileGuide } from '../tiles/guide.js';
import { renderRows } from '../tiles/rows.js';
import { renderScoreSheet, scoreSheetStyles } from './score-sheet.js';

const sumStyles = css`
  .sum .shown {
    --tile: 1.9em;
  }
`;

/** The rules that both games have, around those of one of them. */
export function helpAround(say: Say, options: TrainOptions, own: string[]): string[] {
  const { handSize, set, rounds, doubleBlank } = options;
  return [
    say('train.help.deal', { n: handSize, set }),
    ...own,
    say('train.help.draw'),
    `${say('train.help.end')} ${doubleBlank ? say('train.help.blank', { n: doubleBlank }) : ''}`,
    say('train.help.rounds', { n: rounds }),
  ];
}

export function trainGuide<V extends TrainView>(
  narrator: Narrator<V>,
  english: Messages,
): Omit<Guide<V>, 'howToPlay'> {
  return {
    ...tileGuide,
    english: { ...trainsGuide, ...english },

    sum(state) {
      const { say, view, players } = state;
      const { hands, ending, options } = view;
      if (!hands || !ending) return undefined;
      const rows = range(hands.length)
        .filter((seat) => hands[seat].length)
        .map((seat) => ({
          name: players[seat].name,
          tiles: hands[seat],
          note: `+${costOfHand(options, hands[seat])}`,
        }));
      const hasBlank = options.doubleBlank > 0 && hands.flat().includes('0-0');
      return {
        title: narrator.outcome(state),
        notes: [hasBlank ? say('train.help.blank', { n: options.doubleBlank }) : ''],
        pieces: renderRows(state, rows),
      };
    },

    verdict: ({ say, view }) => say('train.verdict', { n: view.options.rounds }),

    drawer: renderScoreSheet,

    styles: [...tileGuide.styles, scoreSheetStyles, sumStyles],

    legend: () => ['train.marginIs'],

    explain: ({ say }, { value }) => say('hint.margin', { margin: say.signed(value, 1) }),
  };
}
