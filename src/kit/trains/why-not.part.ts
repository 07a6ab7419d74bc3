import { either, quote } from '../../engine/errors.js';
import { bears, parseTile } from '../tiles/tiles.js';
import type { Arm, Play, TrainState } from './state.js';

export function whyNot(
  state: Pick<TrainState, 'hands' | 'turn' | 'arms' | 'stock' | 'drew'>,
  move: Record<string, unknown>,
  plays: readonly Play[],
  open: readonly Arm[],
  whyClosed: (arm: Arm) => string,
): string | undefined {
  const { hands, turn, arms, stock, drew } = state;
  if (move.type === 'draw' || move.type === 'pass') {
    if (plays.length) return `seat ${turn} can play ${plays[0].tile}`;
    if (move.type === 'pass') return drew || !stock.length ? undefined : `seat ${turn} has to draw first`;
    return drew ? `seat ${turn} has had its draw` : stock.length ? undefined : 'the stock is empty';
  }
  if (move.type !== 'play') return undefined;
  const tile = parseTile(move.tile);
  if (!tile) return `${quote(move.tile)} is not a tile, which is written like "6-4"`;
  if (!hands[turn].includes(tile)) return `seat ${turn} does not hold ${tile}`;
  const arm = arms.find(({ end }) => end === move.end);
  if (arm && !open.includes(arm)) return whyClosed(arm);
  if (arm) return bears(tile, arm.pips) ? undefined : `the end ${quote(arm.end)} needs a ${arm.pips}`;
  const ends = plays.filter((play) => play.tile === tile).map(({ end }) => quote(end));
  return ends.length
    ? `for ${tile}, "end" must be ${either(ends)}`
    : `${tile} fits no end that is open to seat ${turn}`;
}
