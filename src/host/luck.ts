import type { Game } from '../engine/game.js';
import { keyOf } from '../engine/random.js';
import type { Ruleset, State } from '../engine/ruleset.js';
import { isSettled, type Script, type View } from '../engine/view.js';

type Pieces = State & { hands?: string[][]; stock?: string[]; dice?: number[] };

function replayForScript<V extends View>(game: Game<V>, copy: Game<V>): Script {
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
    const seen = dealtStock.length - (isTurnedOver ? 0 : stock.length);
    if (seen > 0) deals.at(-1)!.stock = dealtStock.slice(0, seen);
    if (dice && move?.type === 'roll') rolls.push(dice);
    if (dice && move?.type === 'reroll')
      rolls.push((move as { dice?: number[] }).dice!.map((place) => dice[place]));
  }
  return deals.length ? { deals } : { rolls };
}

/** Makes a game's moves in a fresh `copy` of it, and returns what would give another game the same luck, if anything would. */
export function replayForLuck<V extends View>(
  ruleset: Ruleset<V>,
  game: Game<V>,
  copy: Game<V>,
): { seed?: string; script?: Script } | undefined {
  // A room's luck follows from a secret, and not from the seed.
  const isSeeded = JSON.stringify(game.position.state.key) === JSON.stringify(keyOf(game.seed));
  if (!isSeeded && ruleset.readScript) return { script: replayForScript(game, copy) };
  for (const move of game.history()) copy.play(move);
  return isSeeded ? { seed: game.seed, script: game.setup.script } : undefined;
}
