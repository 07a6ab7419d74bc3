import type { Game } from '../../engine/game.js';
import { viewOf, type Position } from '../../engine/position.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { peopleIn } from '../../engine/seats.js';
import { seatsOf } from '../../engine/setup.js';
import { isSettled, type View } from '../../engine/view.js';
import type { Viewer } from '../../host/viewer.js';

/** Decides whose hand one screen shows. Where several people hold hidden hands, the device is passed round. */
export class SharedScreen<V extends View> {
  readonly #ruleset: Ruleset<V>;
  /** The seat that has said that it has the device. */
  #holder: number | null = null;

  constructor(ruleset: Ruleset<V>) {
    this.#ruleset = ruleset;
  }

  handTo(seat: number | null): void {
    this.#holder = seat;
  }

  /** The device is given up when the turn or the round ends. */
  follow(position: Position<V>): void {
    if (position.turn !== this.#holder || isSettled(position)) this.#holder = null;
  }

  viewerOf(game: Game<V>, position: Position<V>): Viewer & { awaitingHandover: boolean } {
    const { turn } = position;
    const people = peopleIn(seatsOf(game.setup));
    const isPersonOnTurn = turn !== null && people.includes(turn) && !isSettled(position);
    if (!this.#ruleset.hasHiddenHands || people.length < 2) {
      const seat = isPersonOnTurn ? turn : (people[0] ?? null);
      return { seat, actsFor: people, mayUndo: people.length > 0, awaitingHandover: false };
    }
    const seat = turn === this.#holder ? turn : null;
    const awaitingHandover = isPersonOnTurn && seat === null && this.#needsHand(position);
    return { seat, actsFor: awaitingHandover ? [] : people, mayUndo: false, awaitingHandover };
  }

  #needsHand(position: Position<V>): boolean {
    return this.#ruleset.pacing.needsHand?.(viewOf(this.#ruleset, position, null)) ?? true;
  }
}
