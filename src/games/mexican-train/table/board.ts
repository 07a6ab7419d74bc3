import { nothing } from 'lit';
import {
  button,
  isBest,
  TrainBoard,
  type Choice,
  type RackOptions,
  type MenuItem,
  type Preferences,
  type TableState,
} from 'pipworks/kit/table';
import type { MexicanTrainView } from '../rules/view.js';
import { ChainLayer } from './chain-layer.js';
import { plannedIn } from './line-up.js';
import { Planner } from './planner.js';
import { planTwoRows, type RowsNeeds } from './rows-plan.js';
import { TrainRows } from './train-rows.js';

type State = TableState<MexicanTrainView>;

const CHAIN_ICON = 'M2.5 9h8v6h-8ZM13.5 9h8v6h-8ZM6.5 9v6m11-6v6m-7-3h3';

function hasOwnHand({ seat, hands }: MexicanTrainView): boolean {
  return seat !== null && !hands;
}

export class MexicanTrainBoard extends TrainBoard<MexicanTrainView> {
  protected override readonly question = 'mt.which';

  readonly #rows = new TrainRows(this.tools.motion, (name) => this.toggleDrawer(name));
  readonly #planner = new Planner(this.tools, this.hand, () => this.lift());
  readonly #chain = new ChainLayer(this.tools.play);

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

  protected rackNeeds(view: MexicanTrainView, near: number, preferences: Preferences): RowsNeeds {
    if (!hasOwnHand(view)) this.#planner.isSorting = false;
    return {
      tiles: view.handSizes[near],
      usual: view.options.handSize,
      lying: view.ending ? null : plannedIn(view, preferences).length,
      isSteady: this.#planner.isSorting,
      planRows: planTwoRows,
    };
  }

  protected renderTable(state: State, choices: Choice[]): unknown {
    return this.#rows.render(state, choices, this.newTiles(state));
  }

  protected override renderHand(state: State, options: RackOptions): unknown {
    return hasOwnHand(state.view) ? this.#planner.render(state, options) : super.renderHand(state, options);
  }
}
