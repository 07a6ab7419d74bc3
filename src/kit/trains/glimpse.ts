import { halvesOf } from '../tiles/tiles.js';
import type { TrainView } from './view.js';

/** The arm on which the last tile was laid, or else the engine: a manifest's `glimpse`. */
export function trainGlimpse({ engine, history }: TrainView): string[] {
  const laid = history.flatMap(({ move, on }) => (move.type === 'play' ? [{ ...move, on }] : []));
  const arm = laid.filter(({ end }) => end === laid.at(-1)!.end);
  const tiles = arm.map(({ tile, on }) =>
    halvesOf(tile)[0] === on ? tile : [...halvesOf(tile)].reverse().join('-'),
  );
  return (arm[0]?.on ?? engine) === engine ? [`${engine}-${engine}`, ...tiles] : tiles;
}
