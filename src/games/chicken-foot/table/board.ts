import { CLOTH_NEEDS, TrainBoard, type Choice, type Needs, type TableState } from 'pipworks/kit/table';
import type { Play, TrainMove } from 'pipworks/kit/trains';
import { signature, type ChickenFootView } from '../rules/view.js';
import { Feet } from './feet.js';

type State = TableState<ChickenFootView>;

export class ChickenFootBoard extends TrainBoard<ChickenFootView> {
  readonly #feet = new Feet(this.tools);

  needs({ handSizes, options }: ChickenFootView, near: number): Needs {
    return { rack: { tiles: handSizes[near], usual: Math.max(9, options.handSize) }, ...CLOTH_NEEDS };
  }

  protected renderTable(state: State, choices: Choice[]): unknown {
    return this.#feet.render(state, choices);
  }

  protected override likingFor(state: State, end: string): number {
    return -this.#feet.outOfSightBy(state, end);
  }

  protected askWhere({ say }: State): string {
    return say('line.whichEnd');
  }

  protected isAlike(view: ChickenFootView, play: Play, other: TrainMove): boolean {
    return signature(view, play) === signature(view, other);
  }
}
