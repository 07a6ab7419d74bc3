import { BotError } from '../../engine/errors.js';
import type { Game } from '../../engine/game.js';
import { askBot, TOO_LATE } from '../../engine/bots/own-bot.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { ownBots, type Bot, type Seat } from '../../engine/seats.js';
import type { MoveOf, View } from '../../engine/view.js';

/** By game: the seats whose function has hung. Asking it again would hold every turn up. */
const hung = new WeakMap<object, unknown[]>();

/** The move of a function at a table. Where it fails, that is reported, and `undefined` leaves the move to the medium bot. */
export async function moveOfSeated<V extends View>(
  ruleset: Ruleset<V>,
  game: Game<V>,
  seat: Seat,
  signal: AbortSignal,
  report: (code: 'bad-bot', message: string) => void,
): Promise<MoveOf<V> | undefined> {
  const { turn } = game.position;
  // A game that was stored or loaded has no functions, so the page's takes the bot's seat that has its name.
  if (JSON.stringify(seat) !== JSON.stringify(game.setup.seats?.[turn!])) return undefined;
  const givenUp = hung.get(game) ?? [];
  if (givenUp.includes(turn) || signal.aborted) return undefined;
  try {
    return await askBot(ruleset, game, { ...seat, bot: ownBots.get(seat) as unknown as Bot<V> }, signal);
  } catch (error) {
    if (!(error instanceof BotError)) throw error;
    const hasHung = error.cause === TOO_LATE;
    if (hasHung) hung.set(game, [...givenUp, turn]);
    report(
      'bad-bot',
      `${error.message} The medium bot ${hasHung ? 'plays on for it' : 'has moved in its place'}.`,
    );
    return undefined;
  }
}
