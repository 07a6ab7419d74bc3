import { answer as answerWithCore } from '../../host/answer.js';
import type { Question } from '../../host/protocol/game.js';
import { RoomError, roomErrorOf } from '../../host/protocol/room-error.js';
import { ShownHands } from '../../host/shown-hands.js';
import { isThirdParty } from '../rulesets.js';
import type { BotWorker } from '../thinking/bot-worker.js';
import type { Match } from './match.js';
import type { RoomContext } from './permissions.js';

/** A hint, or a part of the review. A kit game's views may hold any secret, so there a player's review judges their own moves alone. */
export async function answer(
  room: Pick<RoomContext, 'state'>,
  id: string,
  question: Question,
  botWorker: BotWorker,
): Promise<unknown> {
  const asked = (): Match | undefined =>
    [room.state.match, room.state.earlier].find((each) => each?.state.version === question.version);
  const match = asked();
  if (!match) throw new RoomError('stale');
  if (question.type === 'hint' && !match.hasHints) throw new RoomError('not-allowed');
  const { ruleset } = match;
  const viewer = match.viewerOf(id);
  const isForAll = question.type === 'judge' && question.isForAll && !isThirdParty(ruleset);
  const reply = await answerWithCore(() => asked()?.state, question, viewer, {
    analyse: (view) => botWorker.analyse(ruleset.id, view),
    judge: (view, move) => botWorker.judge(ruleset.id, view, move),
    shownHands: new ShownHands(ruleset),
    isJudged: (index) => match.isChoiceOf(isForAll ? match.game.log[index].seat : viewer.seat, index),
  });
  if (!reply.ok) throw roomErrorOf(reply.code);
  // A record has each move whole, and a kit game's moves and luck may hold any secret.
  const isRecordSecret = question.type === 'review' && isThirdParty(ruleset);
  return isRecordSecret ? { ...(reply.answer as object), record: undefined } : reply.answer;
}
