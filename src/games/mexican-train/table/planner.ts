import { html, nothing, type TemplateResult } from 'lit';
import {
  button,
  centreOf,
  nameTile,
  px,
  Rack,
  vars,
  type BoardTools,
  type RackOptions,
  type Point,
  type TableState,
} from 'pipworks/kit/table';
import { bears } from 'pipworks/kit/tiles';
import { longestChain } from '../bots/chain.js';
import type { MexicanTrainView } from '../rules/view.js';
import { countLinked, linkUp, plannedIn, withPlan } from './line-up.js';
import { fitRows } from './rows-plan.js';

type State = TableState<MexicanTrainView>;

function ownEnd({ view }: State): number {
  return view.arms[view.seat!].pips;
}

function canStart(state: State): boolean {
  return state.view.hand.some((tile) => bears(tile, ownEnd(state)));
}

/** "7 tiles", or where they stop fitting. */
function judge(state: State, tiles: string[]): string {
  const { say } = state;
  if (!tiles.length) return say(canStart(state) ? 'plan.first' : 'plan.none', { pips: ownEnd(state) });
  const n = countLinked(linkUp(tiles, ownEnd(state)));
  if (n === tiles.length) return say('hand.size', { n });
  return n ? say('plan.breaks', { n }) : say('plan.needs', { pips: ownEnd(state) });
}

/** The rack in two rows: the plan for the player's own train, and the rest of the hand. */
export class Planner {
  /** Whether a tap moves a tile from one row to the other, and plays none. */
  isSorting = false;

  readonly #tools: BoardTools<MexicanTrainView>;
  readonly #rest: Rack;
  readonly #planned: Rack;
  readonly #onToggle: () => void;

  constructor(tools: BoardTools<MexicanTrainView>, rest: Rack, onToggle: () => void) {
    this.#tools = tools;
    this.#rest = rest;
    this.#planned = new Rack(tools);
    this.#onToggle = onToggle;
  }

  render(state: State, given: RackOptions): TemplateResult {
    const { say, view, preferences, plan } = state;
    const { isSorting } = this;
    const hand = isSorting ? { ...given, held: undefined } : given;
    const tiles = plannedIn(view, preferences);
    const { margin, ...fit } = fitRows({ ...plan.rack, em: plan.em }, view.hand.length, tiles.length, {
      isSorting,
      isLarge: preferences.large,
    });
    const fitted = { ...state, plan: { ...plan, rack: { ...plan.rack, ...fit } } };
    const links = linkUp(tiles, ownEnd(state));
    const linked = countLinked(links);
    const onCross = (tile: string, at?: Point): void => this.#cross(state, tile, at);
    const lead = html`<button
      type="button"
      class="plan-label ${tiles.length ? '' : 'alone'} ${linked < tiles.length ? 'faulty' : ''}"
      data-name="plan"
      data-means="plan"
      aria-pressed=${isSorting}
      @click=${() => this.#start(state)}
    >
      <b>${say('plan')}</b>
      <span>${tiles.length || isSorting || !canStart(state) ? judge(state, tiles) : say('plan.empty')}</span>
    </button>`;
    const planned = this.#planned.render(fitted, {
      ...hand,
      order: () => tiles,
      held: (tile) => {
        const place = tiles.indexOf(tile);
        const { halves, isBroken } = links[place];
        const look = `${isBroken ? 'broken' : ''} ${place >= linked ? 'loose' : ''}`;
        return {
          ...hand.held?.(tile),
          lying: halves.join('-'),
          look,
          tag: isBroken ? say('plan.misfit') : undefined,
        };
      },
      onArrange: (arranged) => this.#keep(state, arranged),
      row: {
        look: 'planned',
        name: say('plan'),
        lead,
        isSorting,
        onCross,
        isOverOther: (at) => at.y > this.#border(),
      },
    });
    const open = links.at(-1)?.halves[1] ?? ownEnd(state);
    const rest = this.#rest.render(fitted, {
      ...hand,
      order: (held) => held.filter((tile) => !tiles.includes(tile)),
      held: isSorting ? (tile) => ({ look: bears(tile, open) ? 'follows' : '' }) : hand.held,
      row: {
        look: 'rest',
        name: say('hand'),
        isSorting,
        onCross,
        isOverOther: (at) => at.y < this.#border(),
      },
    });
    return html`<div
      class="rows ${isSorting ? 'sorting' : ''}"
      ?data-harmless=${isSorting}
      ${vars({ margin: px(margin) })}
    >
      ${planned}${rest}
    </div>`;
  }

  /** The buttons while the player is sorting. */
  controls(state: State): unknown[] {
    const { say, view, displayOptions, preferences } = state;
    const isEmpty = !plannedIn(view, preferences).length;
    return [
      displayOptions.hints
        ? button(say('plan.best'), () => this.layBest(state), { name: 'best-chain' })
        : nothing,
      button(say('plan.clear'), () => this.#set(state, []), { name: 'clear', disabled: isEmpty }),
      button(say('plan.done'), this.toggle, { name: 'planned', primary: true }),
    ];
  }

  layBest(state: State): void {
    this.#set(state, longestChain(state.view.hand, ownEnd(state)));
  }

  readonly toggle = (): void => {
    this.isSorting = !this.isSorting;
    this.#tools.focus('.plan-label');
    this.#onToggle();
  };

  #start(state: State): void {
    this.toggle();
    if (this.isSorting) this.#tools.announce(state.say('plan.sorting'));
  }

  /** How far down the table the two rows meet. */
  #border(): number {
    const { motion } = this.#tools;
    const row = motion.find('.planned')!;
    return motion.localiser()(centreOf(row)).y + row.offsetHeight / 2 + 2;
  }

  /** Returns how the plan now stands. */
  #keep(state: State, tiles: string[]): string {
    this.#tools.motion.expect();
    this.#tools.prefer(withPlan(state.view, state.preferences, tiles));
    return `${state.say('plan')}: ${judge(state, tiles)}.`;
  }

  #set(state: State, tiles: string[], news = ''): void {
    this.#tools.announce(`${news} ${this.#keep(state, tiles)}`.trim());
  }

  #cross(state: State, tile: string, at?: Point): void {
    const { say, view, preferences } = state;
    const before = plannedIn(view, preferences);
    const tiles = before.filter((other) => other !== tile);
    const joins = tiles.length === before.length;
    if (joins) tiles.splice(at ? this.#planned.gapNearest(at) : tiles.length, 0, tile);
    this.#set(state, tiles, say(joins ? 'plan.added' : 'plan.removed', { tile: nameTile(say, tile) }));
    this.#tools.focus(`.held[data-tile="${tile}"]`);
  }
}
