import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import {
  Cloth,
  renderTile,
  vars,
  type BoardTools,
  type Bounds,
  type Choice,
  type TableState,
  type Targets,
} from 'pipworks/kit/table';
import { engineOf, type Play } from 'pipworks/kit/trains';
import { footOf } from '../rules/rules.js';
import type { ChickenFootView } from '../rules/view.js';
import { placeOn, withEngine, withPlay, type Laid, type Layout } from './layout.js';
import { legibilityAt } from './legibility.js';
import { nameWhere } from './narrator.js';
import { renderTips } from './tips.js';
import { laidAt, moved, reachOf, type Shape } from './shapes.js';

type State = TableState<ChickenFootView>;

/** A tile is drawn lying or upright, whichever it is nearer to, so that its numerals are never far from level. */
function attitudeOf({ angle, isAcross, halves }: Shape & Pick<Laid, 'halves'>): {
  upright: boolean;
  tilt: number;
  halves: number[];
} {
  const degrees = (angle * 180) / Math.PI + (isAcross ? 90 : 0);
  const quarters = Math.round(degrees / 90);
  const way = ((quarters % 4) + 4) % 4;
  return {
    upright: way % 2 === 1,
    tilt: degrees - 90 * quarters,
    halves: way < 2 ? halves : [...halves].reverse(),
  };
}

function renderLaid(state: State, laid: Laid, look: string, from: number | undefined): TemplateResult {
  const { upright, tilt, halves } = attitudeOf(laid);
  return html`<span
    class="bone ${upright ? 'upright' : ''} ${look}"
    data-key=${laid.tile}
    data-from=${from === undefined ? nothing : `seat-${from}`}
    ?data-still=${from === undefined}
    ${Cloth.place(laid)}
    ${vars({ tilt: `${tilt}deg` })}
    >${renderTile(state, halves.join('-'), upright, { isPlayed: true })}</span
  >`;
}

function boundsOf(shapes: Shape[]): Bounds {
  const edge = (axis: 'x' | 'y', way: number): number =>
    way *
    Math.max(...shapes.map((shape) => way * shape[axis] + reachOf(shape, axis === 'x' ? 0 : Math.PI / 2)));
  return { left: edge('x', -1), top: edge('y', -1), right: edge('x', 1), bottom: edge('y', 1) };
}

/** The threads of tiles that lie apart, and an outline for each toe that is still needed. */
function renderUnder({ tiles }: Layout, toes: Shape[]): TemplateResult {
  const threads = tiles.map((laid) => {
    const to = moved(laid, laid.isAcross ? -0.5 : -1);
    return laid.thread ? `M${laid.thread.x} ${laid.thread.y}L${to.x} ${to.y}` : '';
  });
  return html`<svg class="under" viewBox="0 0 1 1">
    <path d=${threads.join('')} />
    ${toes.map(({ x, y, angle }) => svg`<rect x="-0.93" y="-0.43" width="1.86" height="0.86" rx="0.14" transform="translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})" />`)}
  </svg>`;
}

/** The engine, and all that has branched from it. */
export class Feet {
  readonly #cloth: Cloth;
  /** After each play of the round, so that a move adds only its own tile. */
  #steps: { key: string; layout: Layout }[] = [];

  constructor(tools: BoardTools<ChickenFootView>) {
    this.#cloth = new Cloth(tools);
  }

  /** `fresh` has the tiles that are marked as new, with who laid each. */
  render(state: State, choices: Choice[], fresh: Map<string, number>): TemplateResult {
    const { view, say, plan, preferences, displayOptions } = state;
    const layout = this.#layout;
    const { tiles, tips } = layout;
    const foot = view.ending ? undefined : footOf(view);
    const toes = foot ? tips.get(foot.end)!.starts.map((start) => laidAt(start, false)) : [];
    const kept = view.hands
      ? []
      : [...tips.values()].map(({ starts }) => ({ ...moved(starts[0], 0.6), isAcross: true }));
    const bounds = boundsOf([...tiles, ...toes, ...kept]);
    const renderChoice = (choice: Choice, targets: Targets): TemplateResult => {
      const laid = placeOn(layout, choice.end, choice.tile);
      return targets.ghost(
        { ...choice, ...attitudeOf(laid), name: nameWhere(state, choice), badge: String(laid.halves[0]) },
        laid,
      );
    };
    return this.#cloth.render(state, {
      tiles,
      subject: { bounds, latest: tiles.at(-1)!, heart: foot ? tips.get(foot.end)!.last : tiles[0] },
      legibility: legibilityAt(Cloth.unitToFit(bounds, plan.field), plan.em, !!preferences.large),
      name: say('cf.table', { n: tiles.length }),
      under: renderUnder(layout, toes),
      renderLaid(laid, isInSight) {
        const look = laid.tile === foot?.end ? 'foot' : fresh.has(laid.tile) ? 'new' : isInSight ? '' : 'far';
        const from = laid === tiles.at(-1) ? fresh.get(laid.tile) : undefined;
        return guard([laid, look, from, displayOptions.faces, view.options.set], () =>
          renderLaid(state, laid, look, from),
        );
      },
      isChoosing: choices.length > 0,
      renderEnds: (targets) =>
        choices.length
          ? choices.map((choice) => renderChoice(choice, targets))
          : view.ending
            ? nothing
            : renderTips(state, layout, targets),
    });
  }

  /** How far out of sight a tile on this end would lie, in half tiles. */
  outOfSightBy(state: State, end: string): number {
    const { x, y, unit, isPartial } = this.#cloth.viewport;
    const { width, height } = state.plan.field;
    const next = moved(this.#layout.tips.get(end)!.starts[0], 2);
    return isPartial
      ? Math.max(0, Math.abs(next.x - x) - width / 2 / unit, Math.abs(next.y - y) - height / 2 / unit)
      : 0;
  }

  get #layout(): Layout {
    return this.#steps.at(-1)!.layout;
  }

  update({ view, plan }: State): void {
    const { options, round, history } = view;
    const engine = engineOf(options, round);
    const stretch = plan.isWide ? 2.5 : 1;
    const plays = history.flatMap(({ move }): Play[] => (move.type === 'play' ? [move] : []));
    const keys = [`${engine} ${options.toes} ${stretch}`, ...plays.map(({ tile, end }) => `${tile} ${end}`)];
    const changed = this.#steps.findIndex(({ key }, step) => key !== keys[step]);
    if (changed >= 0) this.#steps.length = changed;
    if (changed === 0 || changed === 1) this.#cloth.clear();
    for (let step = this.#steps.length; step < keys.length; step++) {
      const layout = step
        ? withPlay(this.#steps[step - 1].layout, plays[step - 1])
        : withEngine(engine, options.toes, stretch);
      this.#steps.push({ key: keys[step], layout });
    }
  }
}
