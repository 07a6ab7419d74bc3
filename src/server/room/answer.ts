import type { Question } from '../../connect/remote/protocol.js';
import { RoomError } from '../../connect/remote/room-error.js';
import { Reviewer } from '../../host/reviewer.js';
import { isThirdParty } from '../rulesets.js';
import type { BotWorker } from '../thinking/bot-worker.js';
import type { Match } from './match.js';

/** A hint, or a part of the review. Each player's review judges their own moves alone. */
export async function answer(
  match: Match | undefined,
  id: string,
  question: Question,
  botWorker: BotWorker,
): Promise<unknown> {
  if (question.version !== match?.version) throw new RoomError('stale');
  const { ruleset, game } = match;
  const viewer = match.viewerOf(id);
  const { seat } = viewer;
  if (question.type === 'hint') {
    if (!match.updateFor(viewer).can.hint) throw new RoomError('not-allowed');
    return botWorker.analyse(ruleset.id, game.view(seat));
  }
  if (!match.isOver) throw new RoomError('not-allowed');
  match.reviewer ??= new Reviewer(ruleset, game, (view) => botWorker.analyse(ruleset.id, view));
  if (question.type === 'judge')
    return match.reviewer.judge(
      question.from,
      undefined,
      (index) => seat !== null && match.isChoiceOf(seat, index),
    );
  const { record, ...position } = match.reviewer.stepFor(Math.min(question.step, game.length), seat);
  // A record has each move whole, and a kit game's moves and luck may hold any secret.
  return isThirdParty(ruleset) ? position : { ...position, record };
}
