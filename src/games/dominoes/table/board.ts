import { html, nothing, type TemplateResult } from 'lit';
import { best, sum, unique } from 'pipworks/kit/rules';
import {
  backsOf,
  button,
  fitAtSeats,
  isBest,
  missedBy,
  Rack,
  renderStock,
  renderTurnedOver,
  totalOf,
  type Award,
  type Board,
  type BoardTools,
  type MenuItem,
  type Needs,
  type Point,
  type SeatPosition,
  type SeatView,
  type TableState,
} from 'pipworks/kit/table';
import { pipsIn } from 'pipworks/kit/tiles';
import { CHALLENGES, isOn } from '../rules/calls.js';
import { pointsKept } from '../rules/scoring/awards.js';
import { countSides } from '../rules/scoring/facts.js';
import type { DominoMove } from '../rules/state.js';
import { signatureAfter, withTile } from '../rules/line-rules.js';
import { variantOf } from '../rules/variants.js';
import { openEndsOf, type DominoView } from '../rules/view.js';
import { renderTotal } from './facts.js';
import { Figure, type FigureMove } from './figure.js';
import { arePipsShown, countedIn } from './hands.js';
import type { Choice } from './line/ends.js';
import { Line } from './line/line.js';
import { narrator, talkOf } from './narrator.js';

type State = TableState<DominoView>;
type Play = DominoMove & { type: 'play' };

const ICONS = {
  eye: 'M2.5 12q9.5-13 19 0-9.5 13-19 0ZM12 9.3a2.7 2.7 0 1 0 .01 0',
  clock: 'M7 3h10M7 21h10M8 3c0 8 8 10 8 18M16 3c0 8-8 10-8 18',
};

function playsOf({ moves }: State, tile: string | undefined): Play[] {
  return moves.filter((move): move is Play => move.type === 'play' && move.tile === tile);
}

function doesEndMatter({ view }: State, plays: Play[]): boolean {
  // After a last tile, only the ends' points or a forgotten call could make a difference.
  if (view.hand.length === 1 && !variantOf(view.options).ends && !isOn(view, 'domino')) return false;
  return unique(plays.map((play) => signatureAfter(view.options, openEndsOf(view), play))).length > 1;
}

function badgeOf(points: number): string | undefined {
  return points ? `+${points}` : undefined;
}

function pointsOf({ view }: State, play: Play): number {
  const { options, scores, turn } = view;
  return isOn(view, 'muggins')
    ? 0
    : pointsKept(options, withTile(options, openEndsOf(view), play), scores[turn!]);
}

export class LineBoard implements Board<DominoView> {
  readonly #tools: BoardTools<DominoView>;
  readonly #line: Line;
  readonly #rack: Rack;
  readonly #figure: Figure;
  /** The tile that is waiting for an end. */
  #picked?: string;
  #isTracking = false;

  constructor(tools: BoardTools<DominoView>) {
    this.#tools = tools;
    this.#line = new Line(tools);
    this.#rack = new Rack(tools);
    this.#figure = new Figure(tools.redraw);
  }

  needs({ options, handSizes, hands }: DominoView, near: number): Needs {
    return {
      rack: { tiles: handSizes[near], usual: Math.max(7, options.handSize) },
      hasOpenHands: !!hands,
      hasManyButtons: options.calls.length > 0,
    };
  }

  isCounting({ ending }: DominoView): boolean {
    return !!ending;
  }

  reset(): void {
    this.#picked = undefined;
    this.#figure.reset();
  }

  back(): boolean {
    const hadAny = this.#isTracking || !!this.#picked;
    if (this.#isTracking) this.#isTracking = false;
    else if (this.#picked) {
      this.#tools.focus(`.held[data-tile="${this.#picked}"]`);
      this.#picked = undefined;
    }
    return hadAny;
  }

  /** What the hand's end scores is for the sum to show. */
  awards({ options, awards, history }: DominoView): Award[] {
    const { seat, move } = history.at(-1)!;
    const made = awards.filter((award) => award.move === history.length - 1);
    if (!made.length) return [];
    const from = move.type === 'call' ? `[data-spot="seat-${seat}"]` : '.latest';
    return [
      {
        points: sum(made.map(({ points }) => points)),
        from,
        to: totalOf(made[0].seat % countSides(options)),
      },
    ];
  }

  centre(state: State): TemplateResult {
    const choices = playsOf(state, this.#picked).flatMap((play): Choice[] =>
      play.end
        ? [
            {
              ...play,
              end: play.end,
              badge: badgeOf(pointsOf(state, play)),
              isBest: isBest(state, play),
              play: () => this.#tools.play(play),
            },
          ]
        : [],
    );
    return this.#line.render(state, choices);
  }

  drawer(state: State): unknown {
    return this.#isTracking && state.displayOptions.hints
      ? state.guide?.drawer!(state, this.#toggleTracker)
      : nothing;
  }

  rack(state: State): unknown {
    const { view, hint, near } = state;
    if (view.hands && !view.ending && !fitAtSeats(state, view.hands))
      return state.guide?.openHands!(state, view.hands);
    if (view.seat === null && !view.hands) return this.#rack.renderBacks(state, view.handSizes[near]);
    const hinted = hint?.[0].move.type === 'play' ? hint[0].move.tile : undefined;
    return this.#rack.render(state, {
      tiles: view.hands?.[near] ?? view.hand,
      from: view.history.length ? 'stock' : 'field',
      held: (tile) => ({
        playable: playsOf(state, tile).length > 0,
        picked: tile === this.#picked || undefined,
        best: tile === hinted,
      }),
      onPick: (tile) => this.#pick(state, tile),
      onLift: (tile) => this.#lift(tile),
      onDrop: (tile, at) => this.#drop(state, tile, at),
    });
  }

  facts(state: State): unknown {
    return state.view.ending
      ? undefined
      : html`${state.view.options.drawing ? renderStock(state, () => this.#tools.play({ type: 'draw' })) : nothing}${renderTotal(state)}`;
  }

  seat(state: State, seat: number, place: SeatPosition): SeatView {
    const { view } = state;
    const { hands, ending, history } = view;
    const last = history.at(-1);
    const hasDrawn = last?.seat === seat && last.move.type === 'draw';
    const shown = {
      ...backsOf(state, seat, view.handSizes[seat], hasDrawn ? 'stock' : undefined),
      ...talkOf(state, seat),
    };
    if (!hands || !fitAtSeats(state, hands)) return shown;
    const isCounted = !!ending && countedIn(view).added.includes(seat);
    const pips = arePipsShown(view) && hands[seat].length ? pipsIn(hands[seat]) : '';
    return { ...shown, pieces: renderTurnedOver(state, place, hands[seat], pips, isCounted) };
  }

  status(state: State): string | undefined {
    return playsOf(state, this.#picked).length > 1 ? state.say('line.whichEnd') : this.#figure.refusal;
  }

  controls(state: State): unknown {
    const { say, view, moves, usesKeys, deadline } = state;
    const { play, prefer } = this.#tools;
    if (moves.length && 'points' in moves[0])
      return this.#figure.render(say, moves as FigureMove[], play, usesKeys);
    const isChallenge = !!CHALLENGES[view.phase];
    const buttons = moves.flatMap((move) => {
      if (move.type === 'play' || move.type === 'draw') return [];
      const isBluff = move.type === 'pass' && moves[0].type === 'play';
      return button(isBluff ? say('line.do.bluff') : narrator.nameMove(state, move), () => play(move), {
        primary: move === moves[0] && !isChallenge,
        best: isBest(state, move),
        name: move.type === 'call' ? move.call : move.type,
        look: isBluff ? 'bluff' : '',
      });
    });
    const mayWait = isChallenge && moves.length > 0 && state.displayOptions.speed !== 'instant';
    const wait = button(say('call.wait'), () => prefer({ untimed: true }), {
      focus: null,
      disabled: !deadline,
    });
    return [buttons, mayWait && !state.preferences.untimed ? wait : nothing];
  }

  menu({ say, view, displayOptions, preferences }: State): MenuItem[] {
    const { untimed = false } = preferences;
    const isTimed = Object.values(CHALLENGES).some((call) => view.options.calls.includes(call!));
    return [
      view.hand.length > 0 && this.#rack.sorting(say),
      displayOptions.hints && { label: say('tracker'), icon: ICONS.eye, run: this.#toggleTracker },
      isTimed && {
        label: say('call.untimed'),
        icon: ICONS.clock,
        pressed: untimed,
        run: () => this.#tools.prefer({ untimed: !untimed }),
      },
    ].filter((item) => !!item);
  }

  readonly #toggleTracker = (): void => {
    this.#isTracking = !this.#isTracking;
    this.#tools.focus('.drawer');
    this.#tools.redraw();
  };

  /** Takes a tile up to wait for its end; with none, puts it back. */
  #lift(tile: string | undefined): void {
    this.#picked = tile;
    this.#tools.redraw();
  }

  #pick(state: State, tile: string): void {
    const { play, focus, announce } = this.#tools;
    const plays = playsOf(state, tile);
    const armLength = ({ end }: Play): number => state.view.line.filter((laid) => laid.end === end).length;
    if (!doesEndMatter(state, plays)) return play(best(plays, (each) => -armLength(each)));
    if (this.#picked === tile) return this.#lift(undefined);
    this.#lift(tile);
    this.#isTracking = false;
    focus('.ghost');
    announce(state.say('line.whichEnd'));
  }

  #drop(state: State, tile: string, at: Point): void {
    const { play, motion } = this.#tools;
    const plays = playsOf(state, tile);
    if (plays.length) play(best(plays, (each) => -missedBy(motion, each, at)));
  }
}
