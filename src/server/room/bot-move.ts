import { botMove, botRandom } from '../../engine/bots/bot-move.js';
import { findMove } from '../../engine/moves.js';
import { pick } from '../../engine/random.js';
import type { Level } from '../../engine/seats.js';
import type { Move, View } from '../../engine/view.js';
import { withBotFallback } from '../../host/bot-fallback.js';
import { DescribedError } from '../describe-error.js';
import { log } from '../log.js';
import { isThirdParty } from '../rulesets.js';
import type { BotWorker } from '../thinking/bot-worker.js';
import { TooSlow } from '../thinking/job-queue.js';
import type { Match } from './match.js';
import { withinTime } from './time-limit.js';

/** The move of a bot of this level, however long it has to queue. */
export function botMoveIn(
  match: Match,
  view: View,
  level: Level,
  botWorker: BotWorker,
  signal: AbortSignal,
): Promise<Move> {
  const { ruleset, game } = match;
  const { position, seed } = game;
  const ask = async (level: Level): Promise<Move> => {
    if (position.legal.length === 1 || match.hasBotHung) return pick(position.legal, botRandom(view, seed));
    // Only on a thread can somebody else's bot be stopped.
    const chosen = await (level === 'hard' || isThirdParty(ruleset)
      ? botWorker.choose(ruleset.id, view, { level, seed }, signal)
      : botMove(ruleset, view, level, seed, signal));
    const move = withinTime(ruleset, () => findMove(ruleset, position, chosen));
    if (!move) throw new DescribedError('Its move is not legal.');
    return move;
  };
  return withBotFallback(view, level, signal, ask, (error, level) => {
    match.hasBotHung = error instanceof TooSlow;
    log('bot-failed', { ruleset: ruleset.id, level, error });
  });
}
