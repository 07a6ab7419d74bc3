import { range } from '../../engine/data.js';
import type { Fault, Mistake, Tracked } from '../../engine/review/coach.js';
import { ruledOut } from '../tiles/ruled-out.js';
import { bears, otherHalf, restOfSet } from '../tiles/tiles.js';
import { costOf, engineOf, laidIn } from './rules.js';
import type { Play } from './state.js';
import type { TrainView } from './view.js';

/** A tile that costs fewer points more than another is not called heavier. */
const HEAVIER_BY = 3;

/** By seat: the numbers that its draws and passes rule out for every tile that it holds. */
function lacksOf(view: TrainView): number[][] {
  return ruledOut(view).map((masks) =>
    range(view.options.set + 1).filter(
      (number) => masks.length > 0 && masks.every((mask) => mask & (1 << number)),
    ),
  );
}

/** A coach's `track`. */
export function trainTrack(view: TrainView): Tracked {
  const { options, round, hand } = view;
  const seen = [...hand, ...laidIn(view), engineOf(options, round)];
  return { unseen: restOfSet(options.set, seen).reverse(), lacks: lacksOf(view) };
}

/** A tile that may be laid, and what comes of it. */
export interface Laying extends Play {
  /** The number that it leaves open. */
  opens: number;
  /** The tiles that stay in the hand. */
  rest: string[];
  /** Those of them that fit it. */
  followers: string[];
}

/** What one game adds to the reasons that all train games have. */
interface Reasons<V> {
  /** Its messages are `fault:<name>.blank`, `.lacked`, `.heavy` and `.follow`. */
  name: string;
  /** The id of the lesson for each of those. */
  lessons: Record<'blank' | 'lacked' | 'heavy' | 'follow', string>;
  /** Its own reasons. Only the double blank goes before them. */
  own(view: V, made: Laying, better: Laying): Fault | undefined;
  /** Whether another seat may go on from this tile. */
  isOpenTo(view: V, laying: Laying, seat: number): boolean;
}

function layingOf({ arms, hand }: TrainView, play: Play): Laying {
  const opens = otherHalf(play.tile, arms.find(({ end }) => end === play.end)!.pips);
  const rest = hand.filter((tile) => tile !== play.tile);
  return { ...play, opens, rest, followers: rest.filter((tile) => bears(tile, opens)) };
}

/** A coach's `faultOf`, for a tile that was laid in place of a better one. */
export function trainFault<V extends TrainView>(
  { view, move, analysis: [{ move: best }] }: Mistake<V>,
  reasons: Reasons<V>,
): Fault | undefined {
  if (move.type !== 'play' || best.type !== 'play') return undefined;
  const [made, better] = [layingOf(view, move), layingOf(view, best)];
  const fault = (kind: keyof Reasons<V>['lessons'], facts: Fault['facts'], marks: string[]): Fault => ({
    lesson: reasons.lessons[kind],
    key: `fault:${reasons.name}.${kind}`,
    facts,
    marks,
  });
  const tiles = [better.tile];
  const [n, other] = [better, made].map(({ tile }) => costOf(view.options, tile));
  const isHeavier = n - other >= HEAVIER_BY;
  if (isHeavier && better.tile === '0-0') return fault('blank', { n }, tiles);

  const own = reasons.own(view, made, better);
  if (own) return own;

  const seat = (view.seat! + 1) % view.options.players;
  const lacks = lacksOf(view)[seat];
  const helps = (laying: Laying): boolean => !lacks.includes(laying.opens);
  const isOpen = [made, better].every((laying) => reasons.isOpenTo(view, laying, seat));
  if (isOpen && helps(made) && !helps(better))
    return fault('lacked', { seat, suits: [better.opens], tiles }, [`${better.opens}-*`]);
  if (isHeavier) return fault('heavy', { tiles, n, other }, [better.tile, made.tile]);
  if (better.followers.length && !made.followers.length)
    return fault('follow', { suits: [made.opens], tiles }, [better.tile, ...better.followers]);
  return undefined;
}
