import { askEachSeat, highest, range, sum, valuesBySeat, type GamePad } from 'pipworks/kit/rules';
import type { QqOptions } from './rules/options.js';
import { closeHand, hasOneAllChips, isLastHand } from './rules/rules.js';
import { english } from './words/en-guide.js';

/** A side pot is a row of its own, before the hand's main one. */
export const pad: GamePad<QqOptions> = {
  ruleset: 'domino-qq',
  english: [english],
  rules: () => ['chips', 'rounds', 'ante'],
  kinds: () => [
    { id: 'pot', by: 'seat' },
    { id: 'sidePot', by: 'seat' },
  ],
  ask: ({ players, ante }, { scores }, { kind, seat: winner }) =>
    askEachSeat(
      range(players).filter((seat) => seat !== winner && scores[seat] > 0),
      (seat) => ({
        label: 'pad:ask.staked',
        max: scores[seat],
        usual: kind === 'pot' ? Math.min(ante, scores[seat]) : 0,
      }),
    ),
  score(options, state, entry) {
    const lost = valuesBySeat(state, entry);
    const scores = state.scores.map((chips, seat) => chips + (seat === entry.seat ? sum(lost) : -lost[seat]));
    if (entry.kind === 'sidePot') return { ...state, scores };
    const after = { options, round: state.round + 1, scores };
    return {
      round: after.round,
      scores,
      leader: closeHand(after).turn!,
      winners: isLastHand(after) || hasOneAllChips(after) ? highest(scores) : [],
    };
  },
  hints: (_, { leader }) => [{ label: 'pad:hint.starts', seat: leader! }],
};
