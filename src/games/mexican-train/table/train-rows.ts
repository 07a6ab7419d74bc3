import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { range } from 'pipworks/kit/rules';
import {
  briefly,
  fittedName,
  moveWithArrows,
  placeAt,
  px,
  renderGhost,
  renderHead,
  renderTile,
  setStyle,
  vars,
  type Choice,
  region,
  scrolledTo,
  whenChanged,
  withTheRest,
  type Rect,
  type TableState,
} from 'pipworks/kit/table';
import { otherHalf } from 'pipworks/kit/tiles';
import { engineOf } from 'pipworks/kit/trains';
import { MEXICAN, type Train } from '../rules/rules.js';
import type { MexicanTrainView } from '../rules/view.js';
import { linkUp } from './line-up.js';
import { nameTrain, nameWhere, noteOn } from './narrator.js';
import { foldOf, planTracks, ROOM, type Track, type Tracks } from './tracks.js';

type State = TableState<MexicanTrainView>;

const LEAST_TARGET = 40;

const LOCOMOTIVE = html`<svg viewBox="0 0 48 32" aria-hidden="true">
  <path d="M2 3h19v3h-2v6h12l-2-9h10l-2 9q5 0 5 6v3l5 6H38v-3H4V6H2Z" />
  <path class="dark" d="M8 8h7v6H8Z" />
  <circle cx="12" cy="24" r="6.5" />
  <circle cx="25" cy="26.5" r="4" />
  <circle cx="34.5" cy="26.5" r="4" />
</svg>`;

/** One train on its track. `along` is in half tiles from the owner's disc. */
class Row {
  readonly train: Train;
  readonly track: Track;
  readonly before: number;
  readonly folded: number;
  /** Whether it ends in a double that stands across it. */
  readonly isBarred: boolean;

  readonly #unit: number;

  constructor({ doubles, ending }: MexicanTrainView, train: Train, tracks: Tracks, index: number) {
    this.train = train;
    this.track = tracks.tracks[index];
    this.#unit = tracks.unit;
    ({ before: this.before, folded: this.folded } = foldOf(train.tiles.length, tracks.length));
    const { unit, pitch, height } = tracks;
    const hasRoom = pitch >= 1.5 * unit + 2 && this.track.y >= unit && this.track.y + unit <= height;
    this.isBarred = !ending && doubles[0] === train.end && hasRoom;
  }

  /** Where the next tile would begin. */
  get tip(): number {
    return this.startOf(this.train.tiles.length) - Number(this.isBarred);
  }

  startOf(place: number): number {
    return 2 * place + (this.folded && place > this.before ? ROOM.fold - 2 * this.folded : 0);
  }

  rect(along: number, length: number, height = this.#unit): Rect {
    const { x, y, way } = this.track;
    const width = length * this.#unit;
    const start = x + way * (ROOM.owner + along) * this.#unit;
    return { x: way > 0 ? start : start - width, y: y - height / 2, width, height };
  }

  /** As they lie, from the left. */
  facing(halves: number[]): number[] {
    return this.track.way > 0 ? halves : [...halves].reverse();
  }
}

/** Roughly how wide the line over a train would be. */
function emsIn(text: string): number {
  return 0.5 * text.length + 0.45 * text.replace(/[^A-Z…]/g, '').length;
}

function sideOf({ end }: Train): string | typeof nothing {
  return end === MEXICAN ? nothing : end;
}

function renderTracks({ unit, height }: Tracks, rows: Row[], width: number): TemplateResult {
  return html`<svg class="tracks" width=${width} height=${height} aria-hidden="true">
    ${rows.map(
      ({ track: { path }, train }) => svg`<g data-side=${sideOf(train)}>
        <path class="sleepers" d=${path} stroke-width=${unit * 0.56} stroke-dasharray="${unit * 0.1} ${unit * 0.17}" />
        <path class="rails" d=${path} stroke-width=${unit * 0.32} /><path class="bed" d=${path} stroke-width=${unit * 0.21} />
      </g>`,
    )}
  </svg>`;
}

function renderTiles(state: State, row: Row, unit: number, fresh: Map<string, number>): unknown {
  const { train, before, folded, isBarred } = row;
  const { view } = state;
  const links = linkUp(train.tiles, view.engine).map((link, place) => ({ ...link, place }));
  const inSight = links.filter(({ place }) => place < before || place >= before + folded);
  return repeat(
    inSight,
    ({ tile }) => tile,
    ({ tile, halves, place }) => {
      const isLast = place === train.tiles.length - 1;
      const isAcross = isLast && isBarred;
      const isOpen = isLast && !view.ending && view.doubles.includes(train.end);
      const draw = (): TemplateResult =>
        html`<span
          class="car ${isOpen ? 'uncovered' : fresh.has(tile) ? 'fresh' : ''}"
          data-key=${tile}
          data-from=${fresh.has(tile) ? `seat-${fresh.get(tile)}` : nothing}
          ${placeAt(isAcross ? row.rect(row.startOf(place), 1, 2 * unit) : row.rect(row.startOf(place), 2))}
          >${renderTile(state, row.facing(halves).join('-'), isAcross, { isPlayed: true })}</span
        >`;
      return isLast ? draw() : withTheRest(draw);
    },
  );
}

/** The train that matters now, for where not all are in sight. */
function rowToFollow({ view, moves }: State, rows: Row[], choices: Choice[]): Row {
  const last = view.history.at(-1)?.move;
  const wanted = choices[0]?.end ?? view.doubles[0] ?? (!moves.length && last?.type === 'play' && last.end);
  return rows.find(({ train }) => train.end === wanted) ?? rows.at(-1)!;
}

/** The hub, and a row for each train. The near seat's is the last, and so the nearest. */
export class TrainRows {
  readonly #newTiles: (state: State) => Map<string, number>;
  readonly #onOpen: (name: string) => void;

  /** `newTiles` gives those that are marked as new, with who laid each. */
  constructor(newTiles: (state: State) => Map<string, number>, onOpen: (name: string) => void) {
    this.#newTiles = newTiles;
    this.#onOpen = onOpen;
  }

  render(state: State, choices: Choice[]): TemplateResult {
    const { view, plan, say, near, preferences } = state;
    const { arms, options } = view;
    const tracks = planTracks(arms.length, plan.field, plan.usualField, plan.em, !!preferences.large);
    const { unit, hub, pitch, height } = tracks;
    const others = range(options.players - 1, near + 1).map((seat) => seat % options.players);
    const rows = [...others, options.players, near].map(
      (arm, index) => new Row(view, arms[arm], tracks, index),
    );
    const scrolls = height > plan.field.height;
    const followed = rowToFollow(state, rows, choices);

    const renderChoice = (choice: Choice): TemplateResult => {
      const row = rows.find(({ train }) => train.end === choice.end)!;
      const { pips } = row.train;
      const ghost = {
        ...choice,
        name: nameWhere(state, choice),
        halves: row.facing([pips, otherHalf(choice.tile, pips)]),
      };
      return renderGhost(
        state,
        ghost,
        row.rect(row.tip + 0.1, 2, Math.min(pitch, Math.max(LEAST_TARGET, unit))),
        unit,
      );
    };
    return html`<div
      class="yard ${scrolls ? 'scrolls' : ''} ${view.phase === 'covering' ? 'halted' : ''}"
      role="group"
      aria-label=${say('mt.trains')}
      tabindex=${scrolls ? 0 : nothing}
      ${vars({ unit: px(unit) })}
      ${scrolledTo(followed.track.y - plan.field.height / 2, scrolls && `${state.version} ${followed.train.end}`)}
    >
      ${guard([plan.field.width, height, unit, pitch, near, arms.length], () => renderTracks(tracks, rows, plan.field.width))}
      <div class="hub" ${setStyle({ left: px(hub.x), top: px(hub.y), 'font-size': px(hub.radius) })}>
        ${renderTile(state, engineOf(options, view.round), true, { isPlayed: true })}
      </div>
      ${rows.map((row) =>
        this.#renderRow(
          state,
          row,
          tracks,
          choices.some(({ end }) => end === row.train.end),
        ),
      )}
      <div class="ends" role="group" aria-label=${say('ends')} @keydown=${moveWithArrows}>
        ${rows.flatMap(({ train }) => choices.filter(({ end }) => end === train.end)).map(renderChoice)}
      </div>
    </div>`;
  }

  #renderRow(state: State, row: Row, tracks: Tracks, hasGhost: boolean): unknown {
    const { say, view } = state;
    const { train, track, folded, before, tip } = row;
    const { end, marked } = train;
    const { unit, label, aside, pitch, length } = tracks;
    const isDue = view.phase === 'covering' && view.doubles[0] === end;
    const { name, you } = briefly(state.players)[Number(end)] ?? { name: say('mt.mexicanShort') };
    // While a double has to be covered, or first turns go round, no other train is open.
    const note = view.phase === 'playing' ? noteOn(state, train) : '';
    const over = row.rect(-ROOM.owner, ROOM.owner + length + ROOM.next, label);
    const owner = you ? nameTrain(state, end) : name;
    const foldWidth = Math.max(LEAST_TARGET / unit, ROOM.fold);
    const fresh = [...this.#newTiles(state)].filter(([tile]) => train.tiles.includes(tile));
    const renderCars = (now: State): unknown => {
      const grown = now.view.arms.find((arm) => arm.end === end)!;
      return renderTiles(
        now,
        new Row(now.view, grown, tracks, tracks.tracks.indexOf(track)),
        unit,
        this.#newTiles(now),
      );
    };
    const drawn = [
      row,
      [unit, label, aside, pitch, length],
      fresh,
      hasGhost,
      isDue,
      note,
      !view.ending,
      view.doubles.includes(end),
      view.engine,
      view.options.set,
      state.plan.em,
    ];
    return whenChanged(
      state,
      drawn,
      () =>
        html`<div
          class="track ${track.way < 0 ? 'leftward' : ''} ${isDue ? 'due' : ''}"
          data-side=${sideOf(train)}
          data-train=${end}
        >
          <span class="owner" ${placeAt(row.rect(-ROOM.owner, 1))}>
            ${end === MEXICAN ? html`<span class="head">${LOCOMOTIVE}</span>` : renderHead(state, Number(end))}
          </span>
          ${
            label
              ? html`<p aria-hidden="true" ${placeAt({ ...over, y: track.y - unit / 2 - label - 1 })}>
                  <bdi>${owner}</bdi>
                  <span>${emsIn(`${owner} ${note}`) * state.plan.em <= over.width ? note : ''}</span>
                </p>`
              : nothing
          }
          ${
            aside
              ? html`<p class="aside" aria-hidden="true" ${placeAt(row.rect(length + ROOM.next, aside))}>
                  ${fittedName([...briefly(state.players).map((player) => player.name), name], end === MEXICAN ? view.options.players : Number(end), aside * unit - 4)}
                </p>`
              : nothing
          }
          ${region(`train-${end}`, state, renderCars)}
          ${
            folded
              ? html`<button
                  type="button"
                  class="fold"
                  data-name="train-${end}"
                  data-means="train-${end}"
                  ${placeAt(row.rect(2 * before + (ROOM.fold - foldWidth) / 2, foldWidth, Math.min(pitch, Math.max(LEAST_TARGET, unit))))}
                  @click=${() => this.#onOpen(`train-${end}`)}
                >
                  <b aria-hidden="true">+${folded}</b>
                  <span class="unseen"
                    >${say('mt.unfold', { train: nameTrain(state, end), n: train.tiles.length })}</span
                  >
                </button>`
              : nothing
          }
          ${
            hasGhost || view.ending || !(isDue || marked)
              ? nothing
              : html`<span
                  class=${isDue ? 'to-cover' : 'marker'}
                  aria-hidden="true"
                  ${placeAt(row.rect(tip + 0.2, isDue ? 1.9 : 1.5))}
                  >${isDue ? html`${train.pips}<i></i>?` : LOCOMOTIVE}</span
                >`
          }
        </div>`,
    );
  }
}
