import { ascending, askEachSeat, lowest, range, valuesBySeat, type GamePad } from 'pipworks/kit/rules';
import type { BoxOptions } from './rules/options.js';
import { scoreOf } from './rules/rules.js';
import { english } from './words/en-guide.js';

export const pad: GamePad<BoxOptions> = {
  ruleset: 'shut-the-box',
  english: [english],
  rules: () => ['tiles', 'scoring', 'rounds', 'instantWin'],
  kinds: ({ instantWin }) => [{ id: 'round' }, ...(instantWin ? [{ id: 'shut', by: 'seat' } as const] : [])],
  ask(options, _, { kind }) {
    if (kind === 'shut') return [];
    const all = range(options.tiles, 1).map(String);
    const count = (standing: string[]): number => scoreOf(standing.map(Number).sort(ascending), options);
    return askEachSeat(range(options.players), () => ({
      max: count(all),
      pieces: { kind: 'number', all, count },
    }));
  },
  score(options, state, entry) {
    const round = state.round + 1;
    if (entry.kind === 'shut') return { ...state, round, winners: [entry.seat] };
    const left = valuesBySeat(state, entry);
    const scores = state.scores.map((score, seat) => score + left[seat]);
    if (options.instantWin && left.includes(0))
      return { ...state, round, scores, winners: [left.indexOf(0)] };
    return { ...state, round, scores, winners: round < options.rounds ? [] : lowest(scores) };
  },
  hints: () => [{ label: 'pad:hint.starts', seat: 0 }],
};
