import { html, nothing, type TemplateResult } from 'lit';
import { best, unique } from '../../engine/data.js';
import { CHALLENGES } from '../../games/dominoes/calls.js';
import { signatureOf, withTile } from '../../games/dominoes/line.js';
import type { DominoMove } from '../../games/dominoes/state.js';
import { variantOf } from '../../games/dominoes/variants.js';
import { openEndsOf, type DominoView } from '../../games/dominoes/view.js';
import { idOf } from '../../games/tiles/tiles.js';
import type { Board, BoardTools } from '../table/board.js';
import { button, ICONS, tool } from '../table/frame/controls.js';
import { isBest } from '../table/hints/marks.js';
import type { Scene } from '../table/state/scene.js';
import type { TableState } from '../table/state/table-state.js';
import { dragTile } from '../tiles/drag.js';
import { dealHand, renderBacks, renderHand, spotOfTile } from '../tiles/hand.js';
import { renderHands, renderStock, renderTotal } from './facts.js';
import { Figure, type FigureMove } from './figure.js';
import { Camera } from './line/camera.js';
import { DRAWN_UNIT, renderLine } from './line/field.js';
import type { Point } from './line/layout.js';
import { narrator } from './narrator.js';
import { renderTracker } from './tracker.js';

type State = TableState<DominoView>;
type Play = DominoMove & { type: 'play' };

function playsOf({ moves }: State, tile: string | undefined): Play[] {
  return moves.filter((move): move is Play => move.type === 'play' && move.tile === tile);
}

function doesEndMatter({ view }: State, plays: Play[]): boolean {
  const { spinner, inPlay } = variantOf(view.options);
  return (
    unique(plays.map((play) => signatureOf(withTile(openEndsOf(view), play, !!spinner), !!inPlay))).length > 1
  );
}

export class LineBoard implements Board<DominoView> {
  readonly #tools: BoardTools<DominoView>;
  readonly #camera: Camera;
  readonly #figure: Figure;
  /** The tile that is waiting for an end. */
  #picked?: string;
  #sorted = false;
  #tracking = false;

  constructor(tools: BoardTools<DominoView>) {
    this.#tools = tools;
    this.#camera = new Camera(tools);
    this.#figure = new Figure(tools.redraw);
  }

  reset(): void {
    this.#picked = undefined;
    this.#figure.reset();
  }

  animateMove(seat: number, move: DominoMove, view: DominoView): void {
    const { motion } = this.#tools;
    if (move.type === 'play') {
      const from = spotOfTile(motion, seat, move.tile);
      const zoom = this.#camera.viewport.unit / DRAWN_UNIT;
      motion.afterUpdate(() => {
        const laid = motion.find(`.world [data-tile="${move.tile}"]`);
        const lies = !laid?.hasAttribute('upright');
        motion.fly(laid, from && { ...from, width: from.width * (lies ? 2 : 1) }, {
          zoom,
          turn: lies ? 90 : 0,
        });
      });
    } else if (move.type === 'draw') {
      const from = motion.spotOf(motion.find('.stock pipworks-tile:last-of-type'));
      const drawn =
        view.seat === seat ? `.held[data-tile="${view.hand.at(-1)}"]` : `[data-seat="${seat}"] .backs i`;
      motion.afterUpdate(() => motion.fly(motion.find(drawn), from));
    }
  }

  animateDeal(): void {
    dealHand(this.#tools.motion);
  }

  centre(state: State): TemplateResult {
    const { view, hint, displayOptions } = state;
    const { motion, play } = this.#tools;
    const hinted = hint?.[0].move.type === 'play' ? hint[0].move : undefined;
    const plays = playsOf(state, this.#picked);
    const ends = {
      offered: plays.flatMap(({ end }) => end ?? []),
      best: hinted?.tile === this.#picked ? hinted?.end : undefined,
      onPick: (end: string) => play(plays.find((each) => each.end === end)!),
    };
    const hand = this.#sorted ? [...view.hand].sort((a, b) => idOf(b) - idOf(a)) : view.hand;
    const held = (tile: string): object => ({
      playable: playsOf(state, tile).length > 0,
      picked: tile === this.#picked || undefined,
      best: tile === hinted?.tile,
    });
    const onPress = (event: PointerEvent): void =>
      dragTile(
        event,
        motion,
        (tile, at) => this.#drop(state, tile, at),
        (tile) => this.#lift(tile),
      );
    return html`<div class="felt" @pointerdown=${onPress} @keydown=${this.#putBack}>
      <div class="strip">
        ${renderStock(state, () => play({ type: 'draw' }))} ${renderTotal(state)}
        <div class="tools end-of-strip">${this.#renderTools(state)}</div>
      </div>
      <div class="field">
        ${renderLine(state, this.#camera, motion, ends)}
        ${this.#tracking && displayOptions.hints ? renderTracker(state) : nothing}
      </div>
      ${view.hands ? renderHands(state, view.hands) : renderHand(state, hand, held, (tile) => this.#pick(state, tile))}
    </div>`;
  }

  seat(scene: Scene<DominoView>, seat: number): TemplateResult {
    return renderBacks(scene, scene.view.handSizes[seat]);
  }

  /** What the last to speak has said, or scored. */
  talk({ view, say }: Scene<DominoView>): [seat: number, text: string] | undefined {
    const last = view.history.findLast(({ move }) => move.type !== 'accept');
    if (!last) return undefined;
    const { seat, move, points } = last;
    if (move.type === 'call') return [seat, say(`call.${move.call}`)];
    if (move.type === 'pass') return [seat, say('line.knock')];
    if ('points' in move && move.points) return [seat, `${move.points}!`];
    return points ? [seat, `+${points}`] : undefined;
  }

  status({ say }: State): string | undefined {
    return this.#picked && say('line.whichEnd');
  }

  controls(state: State): unknown {
    const { say, view, moves, usesKeys } = state;
    const { play } = this.#tools;
    if (moves.length && 'points' in moves[0])
      return this.#figure.render(say, moves as FigureMove[], play, usesKeys);
    const others = moves.filter(({ type }) => type !== 'play');
    const isChallenge = !!CHALLENGES[view.phase];
    return others.map((move) =>
      button(narrator.nameMove(state, move), () => play(move), {
        primary: move === moves[0] && !isChallenge,
        best: isBest(state, move),
        name: move.type === 'call' ? move.call : move.type,
      }),
    );
  }

  #renderTools({ say, view, displayOptions, preferences }: State): unknown[] {
    const { prefer, redraw } = this.#tools;
    const { untimed = false } = preferences;
    const isTimed = Object.values(CHALLENGES).some((call) => view.options.calls.includes(call!));
    const toggleTimeLimit = (): void => prefer({ untimed: !untimed });
    const toggleTracker = (): void => {
      this.#tracking = !this.#tracking;
      redraw();
    };
    const toggleSorting = (): void => {
      this.#sorted = !this.#sorted;
      redraw();
    };
    return [
      isTimed ? tool(ICONS.clock, say('call.untimed'), toggleTimeLimit, { pressed: untimed }) : nothing,
      displayOptions.hints
        ? tool(ICONS.eye, say('tracker'), toggleTracker, { pressed: this.#tracking })
        : nothing,
      tool(ICONS.sort, say('hand.sort'), toggleSorting, { pressed: this.#sorted }),
    ];
  }

  /** Takes a tile up to wait for its end; with none, puts it back. */
  #lift(tile: string | undefined): void {
    this.#picked = tile;
    this.#tools.redraw();
  }

  #pick(state: State, tile: string): void {
    const { play, focus, announce } = this.#tools;
    const plays = playsOf(state, tile);
    if (!plays.length) return;
    const armLength = ({ end }: Play): number => state.view.line.filter((laid) => laid.end === end).length;
    if (!doesEndMatter(state, plays)) return play(best(plays, (each) => -armLength(each)));
    if (this.#picked === tile) return this.#lift(undefined);
    this.#lift(tile);
    this.#tracking = false;
    focus('.end.offered');
    announce(state.say('line.whichEnd'));
  }

  #drop(state: State, tile: string, at: Point): void {
    const { play, motion } = this.#tools;
    const distance = ({ end }: Play): number => {
      const spot = motion.spotOf(motion.find(`[data-end="${end}"]`)) ?? at;
      return Math.hypot(spot.x - at.x, spot.y - at.y);
    };
    const plays = playsOf(state, tile);
    if (plays.length) play(best(plays, (each) => -distance(each)));
  }

  readonly #putBack = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !this.#picked) return;
    event.preventDefault();
    event.stopPropagation();
    this.#tools.focus(`.held[data-tile="${this.#picked}"]`);
    this.#lift(undefined);
  };
}
