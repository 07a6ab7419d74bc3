import { sum } from '../../engine/data.js';
import { sideOf } from '../../engine/rounds.js';
import { pointsForHand, rounded, termsOfCount } from '../../games/dominoes/scoring.js';
import { variantOf } from '../../games/dominoes/variants.js';
import type { DominoView } from '../../games/dominoes/view.js';
import { isDouble, pipsIn } from '../../games/tiles/tiles.js';
import type { Scene } from '../table/state/scene.js';
import { writeSum } from './words.js';

/** How a hand ended, in words. */

type DominoScene = Scene<DominoView>;

export function howItEnded({ say, view, players }: DominoScene): string {
  const { how, winner } = view.ending!;
  if (winner === null) return say(how === 'target' ? 'ending.target' : 'ending.tie');
  return say(`ending.${how}`, players[winner]);
}

/** The pips behind a hand's score, where the score is what they come to. */
export function countOf({ say, view }: DominoScene): string {
  const { options, ending, hands, stockTiles } = view;
  if (!options.scoring || ending!.winner === null) return '';
  const terms = termsOfCount(options, ending!, hands!, stockTiles ?? []);
  const worth = rounded(options, sum(terms));
  return say('ending.count', { sum: `${writeSum(terms)}${worth === sum(terms) ? '' : ` → ${worth}`}` });
}

/** Whatever the pips alone do not explain. */
export function whyItScored({ say, view, players }: DominoScene): string[] {
  const { options, ending, hands, history, stockTiles } = view;
  const { how, winner, award } = ending!;
  if (winner === null) return [];
  const pipsOf = (seat: number): number => pipsIn(sideOf(options, seat).flatMap((member) => hands![member]));
  const lighter = [...hands!.keys()].filter(
    (seat) =>
      how === 'blocked' &&
      variantOf(options).doublesLoseBlocks &&
      pipsOf(seat) <= pipsOf(winner) &&
      hands![seat].some(isDouble) &&
      !sideOf(options, winner).includes(seat) &&
      !sideOf(options, winner).some((own) => hands![own].some(isDouble)),
  );
  const announced = history.findLast(({ move }) => move.type === 'announce')?.move as
    { points: number } | undefined;
  const due = pointsForHand(options, ending!, hands!, stockTiles ?? []);
  const isMiscounted = announced && rounded(options, announced.points) !== due;
  const isCaught = history.at(-1)!.right;
  return [
    ...lighter.map((seat) => say('ending.double', players[seat])),
    isMiscounted
      ? say(isCaught ? 'ending.caught' : 'ending.stands', { ...players[winner], n: announced.points })
      : '',
    award?.points ? say('line.scores', { ...players[award.seat], n: award.points }) : say('ending.nothing'),
  ].filter(Boolean);
}
