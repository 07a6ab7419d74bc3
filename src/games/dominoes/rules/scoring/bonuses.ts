import type { HandFacts, LastTile } from './facts.js';

/**
 * When a bonus is looked for: after a tile, after a knock, on going out, or on winning a hand in any way. The last goes to
 * the hand's winner, and the others to whoever laid the last tile.
 */
export type Moment = 'tile' | 'knock' | 'out' | 'won';

export interface Bonus {
  /** Its option's name. */
  reason: 'capicua' | 'chuchazo' | 'handBonus' | 'passBonus' | 'leadBonus';
  when: Moment;
  points(hand: Pick<HandFacts, 'options' | 'round' | 'openEnds' | 'last'>): number;
}

function fitsBothEnds({ high, low, left, right }: LastTile): boolean {
  return (left === high || left === low) && (right === high || right === low);
}

export const BONUSES: readonly Bonus[] = [
  {
    reason: 'handBonus',
    when: 'won',
    points: ({ options, round }) => options.handBonus[round - 1] ?? 0,
  },
  {
    reason: 'capicua',
    when: 'out',
    points({ options, last }) {
      const endsCount = options.capicuaEnds === 'any' || last.left !== last.right;
      return last.high !== last.low && fitsBothEnds(last) && endsCount ? options.capicua : 0;
    },
  },
  {
    reason: 'chuchazo',
    when: 'out',
    points: ({ options, last }) => (last.high === 0 ? options.chuchazo : 0),
  },
  {
    reason: 'passBonus',
    when: 'tile',
    points: ({ options, last }) => (last.seatBefore === last.seat ? options.passBonus : 0),
  },
  {
    reason: 'leadBonus',
    when: 'knock',
    points({ options, openEnds, last }) {
      if (openEnds.laid > 1 || last.knocks > 1) return 0;
      return options.leadBonus * (last.high === last.low ? 1 : 2);
    },
  },
];
