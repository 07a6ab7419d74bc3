import { html, nothing, type TemplateResult } from 'lit';
import { isSettled } from 'pipworks/kit/rules';
import {
  button,
  fitAtSeats,
  isBest,
  Rack,
  region,
  tilesAt,
  totalOf,
  type Award,
  type Board,
  type BoardTools,
  type MenuItem,
  type Needs,
  type SeatPosition,
  type SeatView,
  type TableState,
} from 'pipworks/kit/table';
import type { Action } from '../rules/betting.js';
import type { QqView } from '../rules/view.js';
import { narrator, readValue, winningsOf } from './narrator.js';
import { arranged, potOf, renderChips } from './pieces.js';
import { nameValue } from './value.js';

type State = TableState<QqView>;

/** The buttons' places: to give up, to stay in, and to put more in. */
const PLACES: Action[][] = [['fold'], ['check', 'call'], ['bet', 'raise']];
const RANKS_ICON = 'M4 20v-7h5V5h6v11h5v4ZM9 13v7M15 16v4';

export class QqBoard implements Board<QqView> {
  readonly #tools: BoardTools<QqView>;
  readonly #rack: Rack;
  /** The hand in which the ranks were opened. They close with it. */
  #ranksIn?: string;

  constructor(tools: BoardTools<QqView>) {
    this.#tools = tools;
    this.#rack = new Rack(tools);
  }

  needs({ hands }: QqView): Needs {
    return { hasOpenHands: !!hands, rack: { tiles: 4, usual: 4 } };
  }

  update(state: State): void {
    if (this.#ranksIn !== this.#handOf(state)) this.#ranksIn = undefined;
  }

  lead({ type }: { type: string }): string | undefined {
    return type === 'fold' || type === 'check' ? undefined : 'chips';
  }

  back(): boolean {
    const wasOpen = !!this.#ranksIn;
    this.#ranksIn = undefined;
    return wasOpen;
  }

  awards(view: QqView): Award[] {
    return view.scores.flatMap((_, seat) => {
      const points = winningsOf(view, seat);
      return points ? [{ points, from: '.chips', to: totalOf(seat) }] : [];
    });
  }

  centre(state: State): TemplateResult {
    const { view, say, players, near } = state;
    return html`<div class="pot">
        ${region('chips', state, renderChips)}
        <p>${say('qq.pot', { n: potOf(view) })}</p>
      </div>
      <p class="worth">${view.handSizes[near] ? readValue(state) : say('qq.broke', players[near])}</p>
      ${view.hands ? nothing : button(say('qq.ranks'), () => this.#toggleRanks(state), { pressed: !!this.#ranksIn, focus: null, look: 'ranks-button', name: 'ranks' })}`;
  }

  drawer(state: State): unknown {
    return this.#ranksIn ? state.guide?.drawer!(state, () => this.#toggleRanks(state)) : nothing;
  }

  menu(state: State): MenuItem[] {
    return [{ label: state.say('qq.ranks'), icon: RANKS_ICON, run: () => this.#toggleRanks(state) }];
  }

  rack(state: State): unknown {
    const { view, near } = state;
    const look = view.folded[near] ? 'folded' : '';
    return this.#rack.render(state, { order: arranged, basis: view.handSizes[near], held: () => ({ look }) });
  }

  seat(state: State, seat: number, place: SeatPosition): SeatView {
    const { say, view } = state;
    const hand = view.hands?.[seat];
    const hasWon = winningsOf(view, seat) > 0;
    const mood = hasWon ? 'glad' : isSettled(view) || view.folded[seat] ? 'glum' : undefined;
    if (hand?.length && fitAtSeats(state)) {
      const note = hand.length > 3 ? nameValue(say, hand) : '';
      return { ...tilesAt(state, seat, { tiles: arranged(hand), note, isMarked: hasWon }), mood };
    }
    if (view.folded[seat]) {
      const word = html`<span class="aside">${say(view.handSizes[seat] ? 'qq.folded' : 'qq.out')}</span>`;
      return { mood, pieces: word, note: word };
    }
    const said = view.history.findLast((played) => played.seat === seat && played.dealt === view.dealt);
    const words = said?.allIn
      ? say('qq.allIn')
      : said && say(`qq.${said.move.type as Action}`, { n: said.chips, total: view.bets[seat] });
    const isHeard = !isSettled(view) && (!place.isCompact || said === view.history.at(-1));
    return { ...tilesAt(state, seat), note: nothing, mood, says: isHeard ? words : undefined };
  }

  controls(state: State): unknown {
    const { moves } = state;
    if (!moves.length) return nothing;
    return PLACES.map((types) => {
      const move = moves.find(({ type }) => types.includes(type as Action));
      return move
        ? button(narrator.nameMove(state, move), () => this.#tools.play(move), {
            primary: move === moves[0],
            best: isBest(state, move),
            name: move.type,
          })
        : html`<i></i>`;
    });
  }

  #handOf({ view, awaitingHandover }: State): string {
    return `${view.round} ${isSettled(view)} ${awaitingHandover}`;
  }

  #toggleRanks(state: State): void {
    this.#ranksIn = this.#ranksIn ? undefined : this.#handOf(state);
    this.#tools.loadGuide();
    this.#tools.focus(this.#ranksIn ? '.drawer' : '[data-name=ranks]');
    this.#tools.redraw();
  }
}
