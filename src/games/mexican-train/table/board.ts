import { nothing } from 'lit';
import type { TrainMove } from 'pipworks/kit/trains';
import {
  button,
  isBest,
  TrainBoard,
  type Choice,
  type RackOptions,
  type MenuItem,
  type RackNeeds,
  type TableState,
} from 'pipworks/kit/table';
import type { MexicanTrainView } from '../rules/view.js';
import { ChainLayer } from './chain-layer.js';
import { Planner } from './planner.js';
import { planTwoRows } from './rows-plan.js';
import { TrainRows } from './train-rows.js';

type State = TableState<MexicanTrainView>;

const CHAIN_ICON = 'M2.5 9h8v6h-8ZM13.5 9h8v6h-8ZM6.5 9v6m11-6v6m-7-3h3';

function hasOwnHand({ seat, hands }: MexicanTrainView): boolean {
  return seat !== null && !hands;
}

export class MexicanTrainBoard extends TrainBoard<MexicanTrainView> {
  protected override readonly question = 'mt.which';

  readonly #rows = new TrainRows(
    (state) => this.newTiles(state),
    (name) => this.toggleDrawer(name),
  );
  readonly #planner = new Planner(this.tools, this.hand, () => this.lift());
  readonly #chain = new ChainLayer(this.tools.play);

  update(state: State): void {
    if (!hasOwnHand(state.view)) this.#planner.isSorting = false;
    this.#chain.update(state);
  }

  override lead(move: TrainMove, isNear: boolean): string | undefined {
    return move.type === 'play' ? `train-${move.end}` : super.lead(move, isNear);
  }

  override facts(state: State): unknown {
    return this.#planner.isSorting ? undefined : super.facts(state);
  }

  override controls(state: State): unknown {
    if (this.#planner.isSorting) return this.#planner.controls(state);
    const { say, moves } = state;
    const stop = moves.length > 1 && moves.find(({ type }) => type === 'pass');
    return [
      this.#chain.render(state),
      stop
        ? button(say('mt.stop'), () => this.tools.play(stop), { name: 'pass', best: isBest(state, stop) })
        : nothing,
      super.controls(state),
    ];
  }

  override status(state: State): string | undefined {
    if (!this.#planner.isSorting) return super.status(state);
    return state.say(state.moves.length ? 'plan.yourTurn' : 'plan.sorting');
  }

  override menu(state: State): MenuItem[] {
    const best = { label: state.say('plan.best'), icon: CHAIN_ICON, run: () => this.#planner.layBest(state) };
    return [...(state.displayOptions.hints && hasOwnHand(state.view) ? [best] : []), ...super.menu(state)];
  }

  override back(): boolean {
    if (super.back()) return true;
    if (!this.#planner.isSorting) return false;
    this.#planner.toggle();
    return true;
  }

  protected rackNeeds({ options }: MexicanTrainView): Omit<RackNeeds, 'tiles'> {
    return { usual: options.handSize, planRows: planTwoRows };
  }

  protected renderTable(state: State, choices: Choice[]): unknown {
    return this.#rows.render(state, choices);
  }

  protected override renderHand(state: State, options: RackOptions): unknown {
    return hasOwnHand(state.view) ? this.#planner.render(state, options) : super.renderHand(state, options);
  }
}
