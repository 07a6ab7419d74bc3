import { html, nothing, type TemplateResult } from 'lit';
import { best, unique } from '../../engine/data.js';
import type { Loose } from '../../engine/options.js';
import { CHALLENGES } from '../../games/dominoes/calls.js';
import { signatureOf, withTile } from '../../games/dominoes/line.js';
import { options, type DominoOptions } from '../../games/dominoes/options.js';
import type { DominoMove } from '../../games/dominoes/state.js';
import { variantOf } from '../../games/dominoes/variants.js';
import { openEndsOf, type DominoView } from '../../games/dominoes/view.js';
import { idOf } from '../../games/tiles/tiles.js';
import { propertiesFor } from '../table/attributes.js';
import type { TableState } from '../table/context.js';
import { button, ICONS, tool } from '../table/controls.js';
import { GameTable } from '../table/game-table.js';
import { isBest } from '../table/hints.js';
import type { Point } from '../table/motion.js';
import { dragTile } from '../tiles/drag.js';
import { dealHand, renderHand, spotOfTile } from '../tiles/hand.js';
import { tileLooks } from '../tiles/looks.js';
import { tileStyles } from '../tiles/styles.js';
import { definition } from './definition.js';
import { renderHands, renderStock, renderTotal } from './facts.js';
import { Figure, type FigureMove } from './figure.js';
import { Camera } from './line/camera.js';
import { DRAWN_UNIT, renderLine } from './line/field.js';
import { styles } from './styles.js';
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

export interface DominoTable extends Loose<Omit<DominoOptions, 'players'>> {}

/**
 * The line games of dominoes: block, draw, Bergen, muggins, All Fives, and Fives and Threes.
 *
 * @tag domino-table
 * @csspart hand - The hand on show, and all hands once they are turned over.
 * @csspart tile - Each tile.
 * @csspart played - Each tile in the line of play.
 */
export class DominoTable extends GameTable<DominoView> {
  static override properties = propertiesFor(options, tileLooks);

  static override styles = [GameTable.styles, tileStyles, styles];

  declare faces?: 'pips' | 'numbers' | (string & {}) | null;

  readonly #camera = new Camera(this);
  readonly #figure = new Figure(this);
  /** The tile that is waiting for an end. */
  #picked?: string;
  #sorted = false;
  #tracking = false;

  constructor() {
    super(definition);
  }

  /** @internal */
  protected override positionChanged(): void {
    this.#picked = undefined;
    this.#figure.reset();
  }

  /** @internal */
  protected animateMove(seat: number, move: DominoMove): void {
    const { motion, state } = this.table;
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
      const ours = state?.view.seat === seat;
      const drawn = (): string =>
        ours ? `.held[data-tile="${this.table.state!.view.hand.at(-1)}"]` : `[data-seat="${seat}"] .backs i`;
      motion.afterUpdate(() => motion.fly(motion.find(drawn()), from));
    }
  }

  /** @internal */
  protected override animateDeal(): void {
    dealHand(this.table.motion);
  }

  /** @internal */
  protected renderBoard(state: State): TemplateResult {
    const { view, hint, looks } = state;
    const { motion, play } = this.table;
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
        (tile, at) => this.#drop(tile, at),
        (tile) => this.#change(() => (this.#picked = tile)),
      );
    return html`<div class="felt" @pointerdown=${onPress} @keydown=${this.#putBack}>
      <div class="strip">
        ${renderStock(state, () => play({ type: 'draw' }))} ${renderTotal(state)}
        <div class="tools end-of-strip">${this.#renderTools(state)}</div>
      </div>
      <div class="field">
        ${renderLine(state, this.#camera, motion, ends)}
        ${this.#tracking && looks.hints ? renderTracker(state) : nothing}
      </div>
      ${view.hands ? renderHands(state, view.hands) : renderHand(state, hand, held, (tile) => this.#pick(tile))}
    </div>`;
  }

  /** @internal */
  protected renderControls(state: State): unknown {
    const { say, view, moves } = state;
    const { play, focus } = this.table;
    if (moves.length && 'points' in moves[0])
      return this.#figure.render(say, moves as FigureMove[], play, focus.usesKeys);
    const others = moves.filter(({ type }) => type !== 'play');
    const isChallenge = !!CHALLENGES[view.phase];
    return others.map((move) =>
      button(definition.narrator.nameMove(state, move), () => play(move), {
        primary: move === moves[0] && !isChallenge,
        best: isBest(state, move),
        name: move.type === 'call' ? move.call : move.type,
      }),
    );
  }

  #renderTools({ say, view, looks }: State): unknown[] {
    const { untimed = false } = this.table.session.keeper.preferences;
    const isTimed = Object.values(CHALLENGES).some((call) => view.options.calls.includes(call!));
    return [
      isTimed
        ? tool(ICONS.clock, say('call.untimed'), () => this.table.prefer({ untimed: !untimed }), {
            pressed: untimed,
          })
        : nothing,
      looks.hints
        ? tool(ICONS.eye, say('tracker'), () => this.#change(() => (this.#tracking = !this.#tracking)), {
            pressed: this.#tracking,
          })
        : nothing,
      tool(ICONS.sort, say('hand.sort'), () => this.#change(() => (this.#sorted = !this.#sorted)), {
        pressed: this.#sorted,
      }),
    ];
  }

  #change(change: () => void): void {
    change();
    this.requestUpdate();
  }

  #pick(tile: string): void {
    const { state, play, focus, announcer, say } = this.table;
    const plays = playsOf(state!, tile);
    if (!plays.length) return;
    const length = ({ end }: Play): number => state!.view.line.filter((laid) => laid.end === end).length;
    if (!doesEndMatter(state!, plays)) return play(best(plays, (each) => -length(each)));
    this.#change(() => (this.#picked = this.#picked === tile ? undefined : tile));
    if (!this.#picked) return;
    this.#tracking = false;
    focus.sendTo('.end.offered');
    announcer.say(say('line.whichEnd'));
  }

  #drop(tile: string, at: Point): void {
    const { state, play, motion } = this.table;
    const distance = ({ end }: Play): number => {
      const spot = motion.spotOf(motion.find(`[data-end="${end}"]`)) ?? at;
      return Math.hypot(spot.x - at.x, spot.y - at.y);
    };
    const plays = playsOf(state!, tile);
    if (plays.length) play(best(plays, (each) => -distance(each)));
  }

  readonly #putBack = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !this.#picked) return;
    event.preventDefault();
    event.stopPropagation();
    this.table.focus.sendTo(`.held[data-tile="${this.#picked}"]`);
    this.#change(() => (this.#picked = undefined));
  };

  /** @internal */
  protected override statusNote(): string | undefined {
    return this.#picked && this.table.say('line.whichEnd');
  }
}
