import { best } from 'pipworks/kit/rules';
import { bears, halvesOf, isDouble } from 'pipworks/kit/tiles';
import { costOf, type Play, type TrainMove } from 'pipworks/kit/trains';
import { longestChain } from './chain.js';
import type { MexicanTrainView } from '../rules/view.js';

/** Keeps its longest chain for its own train, and sheds the rest elsewhere, heaviest first. */
export function medium({ hand, arms, seat, legalMoves, options }: MexicanTrainView): TrainMove {
  const own = arms[seat!];
  const chain = longestChain(hand, own.pips);
  const plays = legalMoves.filter((move) => move.type === 'play');
  const next = plays.find(({ tile, end }) => tile === chain[0] && end === own.end);
  const spare = hand.filter((tile) => !chain.includes(tile));
  const isCoverable = (double: string): boolean =>
    spare.some((tile) => tile !== double && bears(tile, halvesOf(double)[0]));
  const sheds = plays.filter(({ tile, end }) => end !== own.end && spare.includes(tile));
  const safe = sheds.filter(({ tile }) => !isDouble(tile) || isCoverable(tile));
  const heaviest = (among: Play[]): Play =>
    best(among, ({ tile }) => costOf(options, tile) * (isDouble(tile) ? 2 : 1));
  if (next && (own.marked || !safe.length)) return next;
  if (sheds.length) return heaviest(safe.length ? safe : sheds);
  // The chain has to give a tile up, and one from its far end breaks off the least.
  return best(plays, ({ tile }) => chain.indexOf(tile)) ?? legalMoves[0];
}
