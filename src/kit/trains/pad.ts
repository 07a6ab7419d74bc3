import { range } from '../../engine/data.js';
import { askEachSeat, valuesBySeat, type GamePad } from '../../engine/pad.js';
import { lowest } from '../../engine/rounds.js';
import { wholeSet } from '../tiles/tiles.js';
import type { TrainOptions } from './options.js';
import { costOfHand, engineOf, starterOf } from './rules.js';

/** A train game's score pad, but for its `ruleset` and `english`. */
export const trainPad: Omit<GamePad<TrainOptions>, 'ruleset' | 'english'> = {
  rules: () => ['set', 'rounds', 'doubleBlank'],
  kinds: () => [{ id: 'round' }],
  ask(options, { round }) {
    const all = wholeSet(options.set).filter((tile) => tile !== engineOf(options, round + 1));
    const count = (tiles: string[]): number => costOfHand(options, tiles);
    return askEachSeat(range(options.players), () => ({
      max: count(all),
      usual: 0,
      pieces: { kind: 'tile', all, count },
    }));
  },
  score(options, state, entry) {
    const round = state.round + 1;
    const scores = valuesBySeat(state, entry).map((cost, seat) => state.scores[seat] + cost);
    return {
      round,
      scores,
      leader: starterOf(options, round + 1),
      winners: round < options.rounds ? [] : lowest(scores),
    };
  },
  hints: (options, { round, leader }) => [
    { label: 'pad:hint.engine', tile: engineOf(options, round + 1) },
    { label: 'pad:hint.starts', seat: leader! },
  ],
};
