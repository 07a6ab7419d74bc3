import type { Game } from '../../engine/game.js';
import { viewOf, type Position } from '../../engine/position.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { peopleIn } from '../../engine/seats.js';
import { seatsOf } from '../../engine/setup.js';
import { isSettled, type View } from '../../engine/view.js';
import type { Viewer } from '../../host/permissions.js';

/** Decides whose hand one screen shows. Where several people hold hidden hands, the device is passed round. */
export class SharedScreen<V extends View> {
  /** The seat that has said that it has the device. */
  holder: number | null = null;

  readonly #ruleset: Ruleset<V>;

  constructor(ruleset: Ruleset<V>) {
    this.#ruleset = ruleset;
  }

  /** The device is given up when the turn or the round ends. */
  follow(position: Position<V>): void {
    if (position.turn !== this.holder || isSettled(position)) this.holder = null;
  }

  viewerOf(game: Game<V>, position: Position<V>): Viewer & { awaitingHandover: boolean } {
    const ruleset = this.#ruleset;
    const { turn } = position;
    const people = peopleIn(seatsOf(game.setup));
    const isPersonOnTurn = turn !== null && people.includes(turn) && !isSettled(position);
    const isPassedRound = ruleset.hasHiddenHands && people.length > 1;
    let seat: number | null = isPersonOnTurn ? turn : (people[0] ?? null);
    if (isPassedRound) seat = turn === this.holder ? turn : null;
    const awaitingHandover =
      isPersonOnTurn &&
      seat === null &&
      (ruleset.pacing.needsHand?.(viewOf(ruleset, position, null)) ?? true);
    return {
      seat,
      actsFor: awaitingHandover ? [] : people,
      mayUndo: !isPassedRound && people.length > 0,
      awaitingHandover,
    };
  }
}
