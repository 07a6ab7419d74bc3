import { best } from 'pipworks/kit/rules';
import { TrainBoard, type Choice, type RackNeeds, type TableState } from 'pipworks/kit/table';
import type { Play, TrainMove } from 'pipworks/kit/trains';
import { signature, type ChickenFootView } from '../rules/view.js';
import { Feet } from './feet.js';

type State = TableState<ChickenFootView>;

function isAlike({ view }: State, play: Play, other: TrainMove): boolean {
  return signature(view, play) === signature(view, other);
}

export class ChickenFootBoard extends TrainBoard<ChickenFootView> {
  readonly #feet = new Feet(this.tools);

  update(state: State): void {
    this.#feet.update(state);
  }

  protected rackNeeds({ options }: ChickenFootView): Omit<RackNeeds, 'tiles'> {
    return { usual: Math.max(9, options.handSize), grows: true };
  }

  protected renderTable(state: State, choices: Choice[]): unknown {
    return this.#feet.render(state, choices, this.newTiles(state));
  }

  /** Of the ends that are alike, only the one that is most nearly in sight. */
  protected override playsOf(state: State, tile: string | undefined): Play[] {
    const plays = super.playsOf(state, tile);
    return plays.filter((play) => {
      const alike = plays.filter((other) => isAlike(state, play, other));
      return best(alike, ({ end }) => -this.#feet.outOfSightBy(state, end)) === play;
    });
  }

  protected override isHinted(state: State, play: Play): boolean {
    return !!state.hint && isAlike(state, play, state.hint[0].move);
  }
}
