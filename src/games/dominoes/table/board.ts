import { html, nothing, type TemplateResult } from 'lit';
import { best, sum, unique } from 'pipworks/kit/rules';
import {
  button,
  isBest,
  LayingBoard,
  tilesAt,
  totalOf,
  type Award,
  type Choice,
  type MenuItem,
  type Needs,
  type SeatView,
  type TableState,
} from 'pipworks/kit/table';
import { pipsIn } from 'pipworks/kit/tiles';
import { CHALLENGES, isOn } from '../rules/calls.js';
import type { End, Laid } from '../rules/line.js';
import { pointsKept } from '../rules/scoring/awards.js';
import { countSides } from '../rules/scoring/facts.js';
import type { DominoMove } from '../rules/state.js';
import { signatureAfter, withTile } from '../rules/variants/line-rules.js';
import { variantOf } from '../rules/variants/variants.js';
import { openEndsOf, type DominoView } from '../rules/view.js';
import { renderTotal } from './ends-total.js';
import type { FigureInput, FigureMove } from './figure-input.js';
import { forCalls } from './for-calls.js';
import { arePipsShown, countedIn } from './counted-pips.js';
import { Line } from './line/line.js';
import { narrator, talkOf } from './narrator/narrator.js';

type State = TableState<DominoView>;
type Play = DominoMove & { type: 'play' };

const CLOCK_ICON = 'M7 3h10M7 21h10M8 3c0 8 8 10 8 18M16 3c0 8-8 10-8 18';

function doesEndMatter({ view }: State, plays: Play[]): boolean {
  // After a last tile, only the ends' points or a forgotten call could make a difference.
  if (view.hand.length === 1 && !variantOf(view.options).ends && !isOn(view, 'domino')) return false;
  return unique(plays.map((play) => signatureAfter(view.options, openEndsOf(view), play))).length > 1;
}

/** What a play would score. With the muggins call, the counting is the player's. */
function badgeOf({ view }: State, laid: Laid): string | undefined {
  const { options, scores, turn } = view;
  const points = pointsKept(options, withTile(options, openEndsOf(view), laid), scores[turn!]);
  return points && !isOn(view, 'muggins') ? `+${points}` : undefined;
}

/** The figures that may be given, where the player has one to count. */
function figuresIn({ moves }: State): FigureMove[] | undefined {
  return moves.length && 'points' in moves[0] ? (moves as FigureMove[]) : undefined;
}

export class LineBoard extends LayingBoard<DominoView> {
  readonly #line = new Line(this.tools);
  /** From the first figure to be counted. */
  #figure?: FigureInput;

  needs({ options, handSizes, hands }: DominoView, near: number): Needs {
    return {
      rack: { tiles: handSizes[near], usual: Math.max(7, options.handSize), grows: !!options.drawing },
      hasOpenHands: !!hands,
      hasManyButtons: options.calls.length > 0,
    };
  }

  update(state: State): void {
    this.#line.update(state);
    if (figuresIn(state)) this.#figure ??= new forCalls.module!.FigureInput(this.tools.redraw);
  }

  isCounting({ ending }: DominoView): boolean {
    return !!ending;
  }

  override reset(): void {
    super.reset();
    this.#figure?.reset();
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

  override facts(state: State): unknown {
    const { ending, options } = state.view;
    if (ending) return undefined;
    if (options.drawing) return html`${super.facts(state)}${renderTotal(state)}`;
    // A bonus can turn on the hand's number, for which a phone's header has no room with four at the table.
    const progress = state.plan.title.width
      ? nothing
      : html`<p class="progress" aria-hidden="true">${narrator.progress(state)}</p>`;
    return variantOf(options).ends?.byTotal ? renderTotal(state) : progress;
  }

  override seat(state: State, seat: number): SeatView {
    const { view } = state;
    const { hands, ending, history } = view;
    const last = history.at(-1);
    const hasDrawn = last?.seat === seat && last.move.type === 'draw';
    const hand = hands?.[seat];
    const tiles = tilesAt(state, seat, {
      drawnFrom: hasDrawn ? 'stock' : undefined,
      note: hand?.length && arePipsShown(view) ? String(pipsIn(hand)) : '',
      isMarked: !!ending && countedIn(view).added.includes(seat),
    });
    return { ...tiles, ...talkOf(state, seat) };
  }

  override status(state: State): string | undefined {
    const figures = figuresIn(state);
    return figures ? this.#figure?.refusal(state.say, figures) : super.status(state);
  }

  controls(state: State): unknown {
    const { say, view, moves, usesKeys, deadline } = state;
    const { play, prefer } = this.tools;
    const figures = figuresIn(state);
    if (figures) return this.#figure?.render(say, figures, play, usesKeys);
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

  menu({ say, view, preferences }: State): MenuItem[] {
    const { untimed = false } = preferences;
    const isTimed = Object.values(CHALLENGES).some((call) => view.options.calls.includes(call!));
    return [
      view.hand.length > 0 && this.hand.sorting(say),
      isTimed && {
        label: say('call.untimed'),
        icon: CLOCK_ICON,
        pressed: untimed,
        run: () => this.tools.prefer({ untimed: !untimed }),
      },
    ].filter((item) => !!item);
  }

  protected renderTable(state: State, choices: Choice[]): TemplateResult {
    const withBadges = (choices as (Choice & { end: End })[]).map((choice) => ({
      ...choice,
      badge: badgeOf(state, choice),
    }));
    return this.#line.render(state, withBadges);
  }

  /** Where the end does not matter, the tile goes on the shortest arm. */
  protected override obviousPlay(state: State, plays: Play[]): Play | undefined {
    const armLength = ({ end }: Play): number => state.view.line.filter((laid) => laid.end === end).length;
    return doesEndMatter(state, plays) ? undefined : best(plays, (play) => -armLength(play));
  }
}
