import type { Game } from '../engine/game.js';
import { keyOf } from '../engine/random.js';
import type { State } from '../engine/ruleset.js';
import type { Script, View } from '../engine/view.js';

type Pieces = State & { hands?: string[][]; stock?: string[]; dice?: number[] };

/** Makes a game's moves in a fresh `copy` of it, and returns what would give another game the same luck. */
export function replayForLuck<V extends View>(
  game: Game<V>,
  copy: Game<V>,
): { seed?: string; script?: Script } {
  const deals: NonNullable<Script['deals']> = [];
  const rolls: number[][] = [];
  for (const move of [undefined, ...game.history()]) {
    if (move) copy.play(move);
    const { round, hands, stock, dice }: Pieces = copy.position.state;
    if (hands && round > deals.length) deals.push({ hands, ...(stock?.length && { stock }) });
    if (dice && move?.type === 'roll') rolls.push(dice);
    if (dice && move?.type === 'reroll')
      rolls.push((move as { dice?: number[] }).dice!.map((place) => dice[place]));
  }
  // A room's luck follows from a secret, and not from the seed.
  const isSeeded = JSON.stringify(game.position.state.key) === JSON.stringify(keyOf(game.seed));
  if (isSeeded) return { seed: game.seed, script: game.setup.script };
  return { script: deals.length ? { deals } : { rolls } };
}
