import { css } from 'lit';
import { range } from '../../../engine/data.js';
import { costOfHand } from '../../trains/rules.js';
import type { TrainView } from '../../trains/view.js';
import { trainsGuide } from '../../../locales/en/trains-guide.js';
import type { Guide } from '../../../table/model/table-state.js';
import { renderRows } from '../tiles/rows.js';
import { SCORE_SHEET } from './board.js';
import { outcomeOf } from './narrator.js';
import { renderScoreSheet, scoreSheetStyles } from './score-sheet.js';

const sumStyles = css`
  .sum .shown {
    --tile: 1.9em;
  }
`;

/** A train game's guide, of its own part. Its rules go among those that all have, and its drawers beside the score sheet. */
export function trainGuide<V extends TrainView>(
  own: Pick<Guide<V>, 'howToPlay' | 'english' | 'tips' | 'drawer' | 'styles'>,
): Guide<V> {
  return {
    ...own,
    english: { ...trainsGuide, ...own.english },

    howToPlay(say, options, displayOptions) {
      const { handSize, set, rounds, doubleBlank } = options;
      return [
        say('train.help.deal', { n: handSize, set }),
        ...own.howToPlay(say, options, displayOptions),
        say('train.help.draw'),
        `${say('train.help.end')} ${doubleBlank ? say('train.help.blank', { n: doubleBlank }) : ''}`,
        say('train.help.rounds', { n: rounds }),
      ];
    },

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
        title: outcomeOf(state),
        notes: [hasBlank ? say('train.help.blank', { n: options.doubleBlank }) : ''],
        pieces: renderRows(state, rows),
      };
    },

    verdict: ({ say, view }) => say('train.verdict', { n: view.options.rounds }),

    drawer: (state, onClose, which) =>
      which === SCORE_SHEET ? renderScoreSheet(state, onClose) : own.drawer!(state, onClose, which),

    styles: [scoreSheetStyles, sumStyles, ...(own.styles ?? [])],

    hasTracker: true,

    legend: () => ['train.marginIs'],

    explain: ({ say }, { value }) => say('hint.margin', { margin: say.signed(value, 1) }),
  };
}
