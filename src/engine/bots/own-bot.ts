import { botRandom } from './bot-move.js';
import { BotError, messageOf, quote } from '../errors.js';
import type { Game } from '../game.js';
import { findMove, whyNot } from '../moves.js';
import { deriveSeed } from '../random.js';
import type { Ruleset } from '../ruleset.js';
import type { BotSeat } from '../seats.js';
import type { MoveOf, View } from '../view.js';

export const LONGEST_WAIT_MS = 10_000;

export const TOO_LATE = Symbol('too late');

/** Whichever comes first: the answer, the end of the wait, or the signal. */
export async function inTime(answer: unknown, signal?: AbortSignal): Promise<unknown> {
  if (typeof (answer as PromiseLike<unknown> | undefined)?.then !== 'function') return answer;
  let giveUp!: () => void;
  const late = new Promise((resolve) => {
    giveUp = () => resolve(TOO_LATE);
  });
  // eslint-disable-next-line no-restricted-globals -- The wait is for the page's own code, and no game depends on it.
  const timer = setTimeout(giveUp, LONGEST_WAIT_MS);
  signal?.addEventListener('abort', giveUp);
  try {
    return await Promise.race([answer, late]);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', giveUp);
  }
}

/**
 * Asks a function for the move of the seat on turn. `where` is added to an error's message.
 * @throws BotError, and leaves the game as it was.
 */
export async function askBot<V extends View>(
  ruleset: Ruleset<V>,
  game: Game<V>,
  { name, bot }: BotSeat<V>,
  signal?: AbortSignal,
  where = '',
): Promise<MoveOf<V>> {
  const { position, length } = game;
  const view = game.view(position.turn);
  const fail = (what: string, cause?: unknown): never => {
    const who = `The bot${name ? ` ${quote(name)}` : ''} in seat ${position.turn} (from 0)`;
    throw new BotError(`${who}, at move ${length + 1}${where}, ${what.replace(/\.$/, '')}.`, { cause });
  };
  // The built-in bots' generator could be run backwards to the deal's key.
  const random = botRandom(view, deriveSeed(game.seed, `bot ${length}`));
  const asking = new AbortController();
  let answer: unknown;
  try {
    answer = await inTime(
      bot(view, { random: Object.assign(() => random.fraction(), random), signal: asking.signal }),
      signal,
    );
  } catch (error) {
    signal?.throwIfAborted();
    fail(`threw an error: ${messageOf(error)}`, error);
  }
  if (answer === TOO_LATE) asking.abort();
  signal?.throwIfAborted();
  if (answer === TOO_LATE) fail(`gave no move within ${LONGEST_WAIT_MS / 1000} seconds`, TOO_LATE);
  if (answer === undefined) fail('returned nothing, where one of view.legalMoves was due');
  return (
    findMove(ruleset, position, answer) ??
    fail(`chose ${quote(answer)}, which is not legal: ${whyNot(ruleset, position, answer)}`)
  );
}
