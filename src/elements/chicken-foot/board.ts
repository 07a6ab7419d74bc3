import { signature, type ChickenFootView } from '../../games/chicken-foot/view.js';
import type { Play, TrainMove } from '../../games/trains/state.js';
import type { Needs } from '../table/frame/plan.js';
import type { TableState } from '../table/state/table-state.js';
import { TrainBoard, type Choice } from '../trains/board.js';
import { CLOTH_NEEDS } from '../trains/seating.js';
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
