import { botMove, botRandom } from '../../engine/bots/bot-move.js';
import { findMove } from '../../engine/moves.js';
import { pick } from '../../engine/random.js';
import type { Level } from '../../engine/seats.js';
import type { Move, View } from '../../engine/view.js';
import { log } from '../log.js';
import { isThirdParty } from '../rulesets.js';
import { TooSlow } from '../thinking/job-queue.js';
import type { BotWorker } from '../thinking/bot-worker.js';
import type { Match } from './match.js';
import { withinTime } from './time-limit.js';

/** The move of a bot of this level, however long it has to queue. One that fails is logged, and a legal move is made for it. */
export async function botMoveIn(
  match: Match,
  view: View,
  level: Level,
  botWorker: BotWorker,
  signal: AbortSignal,
): Promise<Move> {
  const { ruleset, game } = match;
  const { position, seed } = game;
  const anyMove = (): Move => pick(position.legal, botRandom(view, seed));
  if (position.legal.length === 1 || match.hasBotHung) return anyMove();
  try {
    // Only on a thread can somebody else's bot be stopped.
    const chosen = await (level === 'hard' || isThirdParty(ruleset)
      ? botWorker.choose(ruleset.id, view, { level, seed }, signal)
      : botMove(ruleset, view, level, seed, signal));
    const move = withinTime(ruleset, () => findMove(ruleset, position, chosen));
    if (move) return move;
    log('bot-failed', { ruleset: ruleset.id, level, reason: 'Its move is not legal.' });
  } catch (error) {
    signal.throwIfAborted();
    match.hasBotHung = error instanceof TooSlow;
    log('bot-failed', { ruleset: ruleset.id, level, error });
  }
  return anyMove();
}
