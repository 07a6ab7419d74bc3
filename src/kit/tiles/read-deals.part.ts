import { isRecord } from '../../engine/data.js';
import { quote, refuse } from '../../engine/errors.js';
import { scriptList } from '../../engine/script-list.js';
import type { Script } from '../../engine/view.js';
import type { Deal } from './deal.js';
import { halvesOf, parseTile, setSize } from './tiles.js';

export interface Shape {
  set: number;
  players: number;
  /** Left out where a hand may be of any size. */
  handSize?: number;
  /** Tiles of the set that are not dealt in a round. */
  leftOut?(round: number): readonly string[];
}

function readDeal(deal: unknown, number: number, { set, players, handSize, leftOut }: Shape): Partial<Deal> {
  const wrong: (reason: string) => never = (reason) => refuse('script', deal, `deal ${number} ${reason}`);
  if (!isRecord(deal) || !Array.isArray(deal.hands)) wrong('must have a list of "hands"');
  const other = Object.keys(deal).find((key) => key !== 'hands' && key !== 'stock');
  if (other !== undefined) wrong(`takes "hands" and "stock", not ${quote(other)}`);
  if (deal.hands.length !== players) wrong(`needs ${players} hands, one for each seat`);

  const seen = new Set<string>();
  const readTiles = (tiles: unknown): string[] => {
    if (!Array.isArray(tiles)) wrong(`has ${quote(tiles)} where a list of tiles belongs`);
    return [...tiles].map((text) => {
      const tile = parseTile(text);
      if (tile && /^1\d$/.test(String(text)) && Number(text) <= set)
        refuse('script', deal, `deal ${number} has ${text}, which could be one half or ${tile}`, 'ambiguous');
      if (!tile || halvesOf(tile)[0] > set) {
        wrong(`has ${quote(text)}, which is not one of the ${setSize(set)} tiles of a double-${set} set`);
      }
      if (leftOut?.(number).includes(tile)) wrong(`has ${tile}, which this game leaves out`);
      if (seen.has(tile)) wrong(`has ${tile} twice`);
      seen.add(tile);
      return tile;
    });
  };
  const hands = [...deal.hands].map(readTiles);
  hands.forEach(({ length }, seat) => {
    if (handSize ? length !== handSize : length === 0) {
      wrong(`gives seat ${seat} ${length} tiles, and a hand has ${handSize ?? 'at least 1'}`);
    }
  });
  return deal.stock === undefined ? { hands } : { hands, stock: readTiles(deal.stock) };
}

export function readDeals(script: Record<string, unknown>, shape: Shape): Script {
  return {
    deals: scriptList(script, 'deals').map((deal, index) => readDeal(deal, index + 1, shape) as Deal),
  };
}
