import { analyse } from '../engine/bots/bots.js';
import { judgeMove } from '../engine/review/judge.js';
import type { View } from '../engine/view.js';
import { mayAskForHint, type Viewer } from './permissions.js';
import type { Answers, Question, Refusal } from './protocol/game.js';
import { Reviewer, type Judge } from './reviewer.js';
import type { ShownHands } from './shown-hands.js';
import { isCurrent, type HostState } from './state.js';

/** With none of these, the work is done on this thread, and a review opens every hand and judges every seat. */
interface Options<V extends View> {
  signal?: AbortSignal;
  analyse?(view: V): Promise<Answers<V>['hint']>;
  judge?: Judge<V>;
  shownHands?: ShownHands<V>;
  /** Whether the move at this place in the game is to be judged. */
  isJudged?(index: number): boolean;
}

/** By the last position of the game that each goes over. */
const reviewers = new WeakMap<object, unknown>();

function workOut<V extends View>(
  { ruleset, game, position }: HostState<V>,
  question: Question,
  { seat }: Viewer,
  options: Options<V>,
): unknown {
  const { signal, judge = (view, move) => judgeMove(ruleset, view, move, undefined, signal) } = options;
  if (question.type === 'hint')
    return options.analyse?.(game.view(seat)) ?? analyse(ruleset, game.view(seat), { signal });
  if (!reviewers.has(position)) reviewers.set(position, new Reviewer(ruleset, game, options.shownHands));
  const reviewer = reviewers.get(position) as Reviewer<V>;
  return question.type === 'review'
    ? reviewer.stepTo(question.step, seat)
    : reviewer.judge(question.from, judge, seat, options.isJudged);
}

/** A hint, or a part of the review. It takes time, and counts only if the `current` state has stood still meanwhile. */
export async function answer<V extends View>(
  current: () => HostState<V> | undefined,
  question: Question,
  viewer: Viewer,
  options: Options<V>,
): Promise<{ ok: true; answer: unknown } | { ok: false; code: Refusal }> {
  options.signal?.throwIfAborted();
  const state = current();
  if (!isCurrent(state, question.version)) return { ok: false, code: 'stale' };
  const isAllowed = question.type === 'hint' ? mayAskForHint(state, viewer) : state.position.phase === 'over';
  if (!isAllowed) return { ok: false, code: 'not-allowed' };
  const found = await workOut(state, question, viewer, options);
  return isCurrent(current(), question.version) ? { ok: true, answer: found } : { ok: false, code: 'stale' };
}
