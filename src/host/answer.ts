import { analyse } from '../engine/bots/bots.js';
import type { View } from '../engine/view.js';
import { mayAskForHint, type Viewer } from './permissions.js';
import type { Question, Refusal } from './protocol/game.js';
import { Reviewer, type Analyse } from './reviewer.js';
import type { ShownHands } from './shown-hands.js';
import { isCurrent, type HostState } from './state.js';

/** With none of these, the work is done on this thread, and a review opens every hand and judges every person. */
interface Options<V extends View> {
  signal?: AbortSignal;
  analyse?: Analyse<V>;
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
  const analyseView = options.analyse ?? ((view: V) => analyse(ruleset, view, { signal: options.signal }));
  if (question.type === 'hint') return analyseView(game.view(seat));
  if (!reviewers.has(position)) reviewers.set(position, new Reviewer(ruleset, game, options.shownHands));
  const reviewer = reviewers.get(position) as Reviewer<V>;
  return question.type === 'review'
    ? reviewer.stepTo(question.step, seat)
    : reviewer.judge(question.from, analyseView, options.isJudged);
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
