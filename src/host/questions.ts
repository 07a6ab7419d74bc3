import { analyse } from '../engine/bots/bots.js';
import type { Game } from '../engine/game.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { View } from '../engine/view.js';
import { refused, type HostRequest, type Reply } from './protocol.js';
import { Reviewer } from './reviewer.js';
import { mayAskForHint, type Viewer } from './viewer.js';

export type Question<V extends View> = HostRequest<V> & { type: 'hint' | 'review' | 'judge' };

/** By the last position of the game that each goes over. */
const reviewers = new WeakMap<object, unknown>();

/** A hint, or a part of the review. */
export async function answer<V extends View>(
  ruleset: Ruleset<V>,
  game: Game<V>,
  question: Question<V>,
  viewer: Viewer,
  signal?: AbortSignal,
): Promise<Reply> {
  const { position } = game;
  if (question.type === 'hint') {
    if (!mayAskForHint(viewer, position)) return refused('not-allowed');
    return { ok: true, answer: await analyse(ruleset, game.view(viewer.seat), { signal }) };
  }
  if (position.phase !== 'over') return refused('not-allowed');
  if (!reviewers.has(position)) reviewers.set(position, new Reviewer(ruleset, game));
  const reviewer = reviewers.get(position) as Reviewer<V>;
  const found =
    question.type === 'review' ? reviewer.stepTo(question.step) : await reviewer.judge(question.from, signal);
  return { ok: true, answer: found };
}
