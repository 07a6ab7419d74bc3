import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { best, range } from 'pipworks/kit/rules';
import {
  clamp,
  distance,
  nameNumber,
  placeAt,
  type Point,
  type TableState,
  type Targets,
} from 'pipworks/kit/table';
import { footOf, type Branch } from '../rules/rules.js';
import type { ChickenFootView } from '../rules/view.js';
import type { Layout, Tip } from './layout.js';
import { laidAt, moved, reachOf, type Shape } from './shapes.js';

type State = TableState<ChickenFootView>;

/** In ems: an end's disc, and a letter of a foot's label. */
const SIZE = { disc: 1.55, letter: 0.62 };
/** In half tiles: how far from its foot a label is tried. */
const DISTANCES = [1, 2, 4, 7];

/** As near the foot as it can be without hiding a tile or a toe. */
function renderNeeds(
  { say, plan }: State,
  { toes }: Branch,
  tip: Tip,
  tiles: Shape[],
  targets: Targets,
): TemplateResult {
  const text = say('cf.toes', { n: toes });
  const { viewport } = targets;
  const { unit } = viewport;
  const [width, height] = [(text.length * SIZE.letter + 1.2) * plan.em, SIZE.disc * plan.em];
  const [across, down] = [width / 2 / unit, height / 2 / unit];
  const shapes = [...tiles, ...tip.starts.map((start) => laidAt(start, false))];
  const hides = ({ x, y }: Point): number =>
    shapes.filter(
      (shape) =>
        Math.abs(shape.x - x) < across + reachOf(shape, 0) &&
        Math.abs(shape.y - y) < down + reachOf(shape, Math.PI / 2),
    ).length;
  const inField = (at: number, middle: number, slack: number): number =>
    clamp(at, middle - slack, middle + slack);
  const spots = DISTANCES.flatMap((off) =>
    range(12).map((hour) => ({
      x: inField(
        tip.last.x + Math.cos((hour * Math.PI) / 6) * (across + off + 0.2),
        viewport.x,
        plan.field.width / 2 / unit - across,
      ),
      y: inField(
        tip.last.y + Math.sin((hour * Math.PI) / 6) * (down + off + 0.2),
        viewport.y,
        plan.field.height / 2 / unit - down,
      ),
      off,
    })),
  );
  const at = best(spots, (spot) => -10 * hides(spot) - spot.off);
  return html`<b class="badge needs" aria-hidden="true" ${placeAt(targets.place(at, width, height))}
    >${text}</b
  >`;
}

/** Each open end in sight has its number in a disc. A number that none of them has gets a sign, to its nearest end. */
export function renderTips(state: State, { tiles, tips }: Layout, targets: Targets): unknown[] {
  const { say, view, plan } = state;
  const { viewport } = targets;
  const foot = footOf(view);
  const open = [...tips]
    .filter(([end]) => !foot || end === foot.end)
    .map(([end, tip]) => ({ ...tip, end, next: tip.starts[0], isSeen: targets.isInSight(tip.starts[0]) }))
    .sort(
      (a, b) =>
        Number(b.isSeen) - Number(a.isSeen) || distance(a.next, viewport) - distance(b.next, viewport),
    );
  const size = Math.round(SIZE.disc * plan.em);
  return open.map((tip) => {
    const look = state.moves.some((move) => move.type === 'play' && move.end === tip.end) ? 'fits' : '';
    if (!tip.isSeen)
      return open.find(({ pips }) => pips === tip.pips) === tip
        ? targets.sign({ ...tip, name: nameNumber(say, tip.pips), look })
        : nothing;
    // One that is somewhere else is a new one, and not the page shifting.
    if (foot) return keyed(tiles.length, renderNeeds(state, foot, tip, tiles, targets));
    const rect = targets.place(moved(tip.next, size / 2 / viewport.unit + 0.05), size);
    return keyed(
      `${rect.x} ${rect.y}`,
      html`<b class="tip ${look}" aria-hidden="true" ${placeAt(rect)}>${tip.pips}</b>`,
    );
  });
}
