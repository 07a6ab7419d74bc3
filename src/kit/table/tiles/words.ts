import { halvesOf } from '../../tiles/tiles.js';
import type { Say } from '../../../locales/speaker.js';

/** "five" */
export function nameNumber(say: Say, number: number): string {
  return say('tile.numbers').split(',')[number];
}

/** "fives" */
export function nameSuit(say: Say, number: number): string {
  return say('tile.suits').split(',')[number];
}

/** "five-two", "double six" */
export function nameTile(say: Say, tile: string): string {
  const [high, low] = halvesOf(tile).map((half) => nameNumber(say, half));
  return say(high === low ? 'tile.double' : 'tile', { high, low });
}

/** "five-two and double six" */
export function nameTiles(say: Say, tiles: readonly string[]): string {
  return say.list(tiles.map((tile) => nameTile(say, tile)));
}

/** "Your hand: five-two and double six.", or nothing for an empty one. */
export function readHand(say: Say, hand: readonly string[]): string {
  return hand.length ? say('hand.summary', { tiles: nameTiles(say, hand) }) : '';
}
