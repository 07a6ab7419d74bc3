import type { Game } from '../engine/game.js';
import { keyOf } from '../engine/random.js';
import type { State } from '../engine/ruleset.js';
import { isSettled, type Script, type View } from '../engine/view.js';

type Pieces = State & { hands?: string[][]; stock?: string[]; dice?: number[] };

/** Makes a game's moves in a fresh `copy` of it, and returns what would give another game the same luck. */
export function replayForLuck<V extends View>(
  game: Game<V>,
  copy: Game<V>,
): { seed?: string; script?: Script } {
  const deals: NonNullable<Script['deals']> = [];
  const rolls: number[][] = [];
  let dealtStock: string[] = [];
  for (const move of [undefined, ...game.history()]) {
    if (move) copy.play(move);
    const { round, hands, stock = [], dice }: Pieces = copy.position.state;
    if (hands && round > deals.length) {
      deals.push({ hands });
      dealtStock = stock;
    }
    // How the rest of the stock lay is nobody's to know, unless it was turned over.
    const isTurnedOver = isSettled(copy.position) && (copy.view() as { stockTiles?: unknown }).stockTiles;
    const seen = dealtStock.slice(0, dealtStock.length - (isTurnedOver ? 0 : stock.length));
    if (seen.length) deals[round - 1].stock = seen;
    if (dice && move?.type === 'roll') rolls.push(dice);
    if (dice && move?.type === 'reroll')
      rolls.push((move as { dice?: number[] }).dice!.map((place) => dice[place]));
  }
  // A room's luck follows from a secret, and not from the seed.
  const isSeeded = JSON.stringify(game.position.state.key) === JSON.stringify(keyOf(game.seed));
  if (isSeeded) return { seed: game.seed, script: game.setup.script };
  return { script: deals.length ? { deals } : { rolls } };
}
