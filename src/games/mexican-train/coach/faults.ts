import type { Fault, Mistake } from 'pipworks/kit/rules';
import { bears, isDouble } from 'pipworks/kit/tiles';
import { trainFault, trainTrack, type Laying } from 'pipworks/kit/trains';
import { longestChain } from '../bots/chain.js';
import type { MexicanTrainView } from '../rules/view.js';

/** In a larger hand the search may stop before it has found the longest chain. */
const MOST_TILES_CHAINED = 20;

function fault(lesson: string, name: string, facts: Fault['facts'], marks: string[]): Fault {
  return { lesson: `train-${lesson}`, key: `fault:train.${name}`, facts, marks };
}

function doubleFault(view: MexicanTrainView, made: Laying, better: Laying): Fault | undefined {
  if (view.toOpen) return undefined;
  // A double needs no cover if it is the last tile of the hand, or of its number.
  const isBare = ({ tile, followers, rest, opens }: Laying): boolean =>
    isDouble(tile) &&
    !followers.length &&
    rest.length > 0 &&
    trainTrack(view).unseen.some((other) => bears(other, opens));
  const isCovered = ({ tile, followers }: Laying): boolean => isDouble(tile) && followers.length > 0;
  if (isBare(made) && !isBare(better)) return fault('doubles', 'bare', { tiles: [made.tile] }, [made.tile]);
  if (isCovered(better) && !isDouble(made.tile))
    return fault('doubles', 'twice', { tiles: [better.tile] }, [better.tile, ...better.followers]);
  return undefined;
}

function ownTrainFault(view: MexicanTrainView, made: Laying, better: Laying): Fault | undefined {
  const own = view.arms[view.seat!];
  const tiles = [better.tile];
  if (own.marked && better.end === own.end && made.end !== own.end)
    return fault('marker', 'marker', { tiles }, tiles);
  if (view.hand.length > MOST_TILES_CHAINED) return undefined;

  // A chain counts the tile that is laid on it now, so that going on with one never looks like breaking it.
  const [broken, kept] = [made, better].map(({ tile, end, rest, opens }) =>
    end === own.end ? [tile, ...longestChain(rest, opens)] : longestChain(rest, own.pips),
  );
  if (kept.length > Math.max(1, broken.length))
    return fault('chain', 'chain', { n: kept.length, other: broken.length }, kept);
  const isSpare = better.end !== own.end && kept.length === longestChain(view.hand, own.pips).length;
  if (made.end === own.end && isSpare) return fault('marker', 'spare', { tiles }, tiles);
  return undefined;
}

export function faultOf(mistake: Mistake<MexicanTrainView>): Fault | undefined {
  const { move: better } = mistake.analysis[0];
  if (mistake.move.type === 'pass' && better.type === 'play')
    return fault('chain', 'stopped', { tiles: [better.tile] }, [better.tile]);
  return trainFault(mistake, {
    name: 'train',
    lessons: { blank: 'train-marker', lacked: 'train-marker', heavy: 'train-marker', follow: 'train-chain' },
    own: (...choice) => doubleFault(...choice) ?? ownTrainFault(...choice),
    // Playing on one's own train takes its marker off.
    isOpenTo: (view, { end }, seat) =>
      end !== String(view.seat) &&
      view.arms.some((arm) => arm.end === end && (arm.marked || end === 'mexican' || end === String(seat))),
  });
}
