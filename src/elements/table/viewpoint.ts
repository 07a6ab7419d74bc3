import type { Game } from '../../engine/game.js';
import { isSettled, type MoveOf, type View } from '../../engine/view.js';
import type { Definition } from './definition.js';

export interface Viewpoint<V extends View> {
  view: V;
  moves: MoveOf<V>[];
  /** Whether the device has to be handed to the seat on turn before its hand is shown. */
  curtain: boolean;
}

/** Whether hands have to be kept from people who share the screen. */
export function isHotSeat(definition: { needsHand?: unknown }, people: readonly number[]): boolean {
  return !!definition.needsHand && people.length > 1;
}

/** Whose view the table shows, and what they may do. `revealed` is the seat that has said it has the device. */
export function viewpoint<V extends View>(
  game: Game<V>,
  definition: Definition<V>,
  people: readonly number[],
  revealed: number | undefined,
): Viewpoint<V> {
  const { turn } = game.position;
  const personOnTurn = turn !== null && people.includes(turn);
  const hotSeat = isHotSeat(definition, people);
  const seat = hotSeat ? (turn === revealed ? turn : null) : personOnTurn ? turn : (people[0] ?? null);
  const view = game.view(seat);
  const curtain = hotSeat && personOnTurn && seat === null && !isSettled(view) && definition.needsHand!(view);
  // Between rounds any person may go on, whoever is to start.
  const mayMove = !curtain && (personOnTurn || (view.phase === 'scored' && people.length > 0));
  return { view, moves: mayMove ? game.legalMoves() : [], curtain };
}
