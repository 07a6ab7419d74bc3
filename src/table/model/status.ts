import { isSettled, type Options, type View } from '../../engine/view.js';
import type { Definition } from './definition.js';
import { listScores, nameWinners, onTurn } from './players.js';
import type { Scene } from './scene.js';
import type { TableState } from './table-state.js';

export function headline<V extends View>(scene: Scene<V>, definition: Definition<V>): string {
  return nameWinners(scene, !!definition.info.hasTeams?.(scene.view.options));
}

/** "Round 1 of 4"; nothing in a game of one round. */
export function roundOf({ say, view }: Scene<View<Options & { rounds?: number }>>): string {
  const { rounds = 1 } = view.options;
  return rounds > 1 ? say('round', { n: view.round, total: rounds }) : '';
}

/** Whether whoever has the screen can move in a round that is in play. */
export function isYourMove<V extends View>({ moves, view }: TableState<V>): boolean {
  return moves.length > 0 && !isSettled(view);
}

/** The line that says whose turn it is, and what can be done. */
export function statusOf<V extends View>(state: TableState<V>): string {
  const { view, moves, say, definition } = state;
  if (isSettled(view)) return definition.narrator.outcome(state);
  return moves.length ? definition.narrator.prompt(state) : say('turn', onTurn(state));
}

/** What to announce of the move just made. */
export function newsOf<V extends View>(scene: Scene<V>, definition: Definition<V>): string[] {
  const { view } = scene;
  const { narrator } = definition;
  const move = view.history.length
    ? narrator.describe(scene, view.history.length - 1)
    : narrator.progress(scene);
  if (!isSettled(view)) return [move];
  const outcome = narrator.outcome(scene);
  return [
    move,
    move.endsWith(outcome) ? '' : outcome,
    listScores(scene),
    view.phase === 'over' ? headline(scene, definition) : '',
  ];
}
