import { html, nothing, type TemplateResult } from 'lit';
import {
  button,
  fitAtSeats,
  isBest,
  Rack,
  tilesAt,
  type Award,
  type Board,
  type BoardTools,
  type Needs,
  type SeatView,
  type TableState,
} from 'pipworks/kit/table';
import { idOf } from 'pipworks/kit/tiles';
import { bidOf } from '../rules/bids.js';
import { sitsOut } from '../rules/rules.js';
import { isTrump, powerOf, suitLed } from '../rules/tricks.js';
import type { FortyTwoView } from '../rules/view.js';
import { describeNello, nameBid, nameTrump } from './narrator.js';
import { renderChoices, renderContract, renderTakings, renderTrick } from './pieces.js';

type State = TableState<FortyTwoView>;

/** Trumps first, from the highest, and then the rest by their higher number. */
function sorted(view: FortyTwoView, hand: string[]): string[] {
  const order = (tile: string): number =>
    isTrump(tile, view) ? 100 + powerOf(tile, suitLed(tile, view), view) : idOf(tile);
  return hand.sort((a, b) => order(b) - order(a));
}

/** What a seat said in the auction stays up until the first lead. */
function saidBy({ say, view }: State, seat: number): string | undefined {
  const move =
    view.history.at(-1)?.move.type === 'play'
      ? undefined
      : view.history.findLast((played) => played.seat === seat)?.move;
  if (move?.type === 'trump') return nameTrump(say, move.suit);
  if (view.trump !== null || !move) return undefined;
  return move.type === 'bid' ? nameBid(say, bidOf(seat, move)) : say('ft.pass');
}

/** A seat of the side that has won the hand, or has just taken a rich trick. */
function winnerOf({ made, bid, history }: FortyTwoView): number | undefined {
  if (made !== null) return bid!.seat + Number(!made);
  const took = history.at(-1)?.took;
  return took && took.points > 5 ? took.seat : undefined;
}

export class FortyTwoBoard implements Board<FortyTwoView> {
  readonly #tools: BoardTools<FortyTwoView>;
  readonly #rack: Rack;
  #looksBack = false;

  constructor(tools: BoardTools<FortyTwoView>) {
    this.#tools = tools;
    this.#rack = new Rack(tools);
  }

  needs({ handSizes, hands }: FortyTwoView, near: number): Needs {
    return { hasOpenHands: !!hands?.some((hand) => hand.length), rack: { tiles: handSizes[near], usual: 7 } };
  }

  lead({ type }: { type: string }): string | undefined {
    return type === 'play' ? 'centre' : undefined;
  }

  reset(): void {
    this.#looksBack = false;
  }

  back(): boolean {
    const wasLooking = this.#looksBack;
    this.reset();
    return wasLooking;
  }

  awards({ history }: FortyTwoView): Award[] {
    const { took } = history.at(-1)!;
    return took ? [{ points: took.points, from: '.won', to: `.taken[data-side="${took.seat % 2}"]` }] : [];
  }

  centre(state: State): TemplateResult {
    const { view, moves } = state;
    const choices = moves.filter(({ type }) => type === 'bid' || type === 'trump');
    if (choices.length) return renderChoices(state, choices, this.#tools.play);
    // A trick that is taken stays on the table until the next is led.
    const taken = this.#looksBack || !view.trick.length ? view.lastTrick : null;
    return html`${renderTrick(state, taken?.plays ?? view.trick, taken)}
    ${view.trump === null ? nothing : renderTakings(state, taken ? null : view.lastTrick)}`;
  }

  facts = renderContract;

  rack(state: State): unknown {
    const { view, say, near } = state;
    const playTile = (tile: string): void => this.#tools.play({ type: 'play', tile });
    const hand = this.#rack.render(state, {
      order: (tiles) => sorted(view, tiles),
      basis: view.trump,
      held: (tile) => (isTrump(tile, view) ? { tag: say('ft.trump'), look: 'trump' } : {}),
      onPick: playTile,
      onDrop: playTile,
    });
    const isIdle = sitsOut(view, near) && !view.hands;
    return [hand, isIdle ? html`<p class="idle">${describeNello(state)}</p>` : nothing];
  }

  seat(state: State, seat: number): SeatView {
    const { say, view } = state;
    const winner = winnerOf(view);
    const mood = winner === undefined ? undefined : winner % 2 === seat % 2 ? 'glad' : 'glum';
    if (fitAtSeats(state)) return { ...tilesAt(state, seat), mood };
    const word = html`<span class="aside">${say('ft.idle')}</span>`;
    const shown = sitsOut(view, seat) ? { pieces: word, note: word } : tilesAt(state, seat);
    return { ...shown, mood, says: saidBy(state, seat) };
  }

  controls(state: State): unknown {
    const { view, say, moves } = state;
    if (view.trump === null) {
      const passes = moves.filter(({ type }) => type === 'pass');
      return passes.map((move) =>
        button(say('ft.pass'), () => this.#tools.play(move), {
          primary: true,
          name: 'pass',
          best: isBest(state, move),
        }),
      );
    }
    const lookBack = (): void => {
      this.#looksBack = !this.#looksBack;
      this.#tools.motion.expect();
      this.#tools.redraw();
    };
    return button(say('ft.lastTrick'), lookBack, {
      pressed: this.#looksBack,
      disabled: !view.lastTrick || !view.trick.length,
      focus: null,
      look: 'quiet',
    });
  }
}
