import { BotError } from '../../engine/errors.js';
import type { Game } from '../../engine/game.js';
import { askBot, TOO_LATE } from '../../engine/bots/own-bot.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { BotSeat } from '../../engine/seats.js';
import type { MoveOf, View } from '../../engine/view.js';

/** By game: the seats whose function has hung. Asking it again would hold every turn up. */
const hung = new WeakMap<object, unknown[]>();

/** The move of a function at a table. Where it fails, that is reported, and `undefined` leaves the move to the medium bot. */
export async function moveOfSeated<V extends View>(
  ruleset: Ruleset<V>,
  game: Game<V>,
  seat: BotSeat<V>,
  signal: AbortSignal,
  report: (message: string) => void,
): Promise<MoveOf<V> | undefined> {
  const { turn } = game.position;
  const givenUp = hung.get(game) ?? [];
  if (givenUp.includes(turn) || signal.aborted) return undefined;
  try {
    return await askBot(ruleset, game, seat, signal);
  } catch (error) {
    if (!(error instanceof BotError)) throw error;
    const hasHung = error.cause === TOO_LATE;
    if (hasHung) hung.set(game, [...givenUp, turn]);
    report(`${error.message} The medium bot ${hasHung ? 'plays on for it' : 'has moved in its place'}.`);
    return undefined;
  }
}
