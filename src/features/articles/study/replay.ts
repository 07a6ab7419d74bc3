import { Game } from '../../../engine/game.js';
import { viewOf } from '../../../engine/position.js';
import type { Ruleset } from '../../../engine/ruleset.js';
import { peopleIn } from '../../../engine/seats.js';
import { seatsOf } from '../../../engine/setup.js';
import type { View } from '../../../engine/view.js';
import { openViewOf } from '../../../host/open-view.js';
import type { TableUpdate } from '../../../connect/connection.js';
import type { Study } from '../../../connect/local/study.js';
import type { Opening } from './opening.js';

/** A game that is only stepped through, with all hands open. */
export class Replay<V extends View> implements Study<V> {
  readonly comments: Opening<V>['comments'];
  /** The one at the table's near edge. */
  readonly seat: number;

  readonly #ruleset: Ruleset<V>;
  readonly #game: Game<V>;
  /** The view after each number of moves, as far as they have been asked for. */
  readonly #views: V[] = [];
  readonly #copy: Game<V>;

  /** `game` has all its moves made. */
  constructor(ruleset: Ruleset<V>, game: Game<V>, { comments, at }: Pick<Opening<V>, 'comments' | 'at'>) {
    this.comments = comments;
    this.#ruleset = ruleset;
    this.#game = game;
    this.#copy = new Game(ruleset, game.setup, game.seed);
    this.seat = peopleIn(seatsOf(game.setup))[0] ?? 0;
    game.goTo(at);
  }

  get step(): number {
    return this.#game.length;
  }

  get total(): number {
    return this.#game.log.length;
  }

  goTo(step: number): void {
    this.#game.goTo(step);
  }

  /** For putting that move into words. */
  viewAfter(step: number): V {
    const [views, copy] = [this.#views, this.#copy];
    while (views.length <= step) {
      if (views.length) copy.play(this.#game.log[views.length - 1].move);
      views.push(viewOf(this.#ruleset, copy.position, this.seat, (shared) => shared));
    }
    return views[step];
  }

  viewerOf(): ReturnType<Study<V>['viewerOf']> {
    return { seat: this.seat, actsFor: [], mayUndo: false, awaitingHandover: false };
  }

  handle(): undefined {}

  adjust(update: TableUpdate<V>): TableUpdate<V> {
    const view = openViewOf(this.#ruleset, this.#game.position, this.seat);
    return { ...update, view: { ...view, legalMoves: [] }, isStudy: true };
  }
}
