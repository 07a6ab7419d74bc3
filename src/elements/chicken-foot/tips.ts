import { html, nothing, type TemplateResult } from 'lit';
import { footOf, type Branch } from '../../games/chicken-foot/rules.js';
import type { ChickenFootView } from '../../games/chicken-foot/view.js';
import { placeAt } from '../table/frame/rect.js';
import { distance } from '../table/motion/space.js';
import type { TableState } from '../table/state/table-state.js';
import type { Targets } from '../tiles/cloth/targets.js';
import { nameNumber } from '../tiles/words.js';
import type { Layout, Tip } from './layout.js';
import { moved } from './shapes.js';

type State = TableState<ChickenFootView>;

/** In ems: an end's disc, and a letter of a foot's label. */
const SIZE = { disc: 1.55, letter: 0.62 };

/** Over or under the foot, on the side that its toes leave free. */
function renderNeeds(
  { say, plan }: State,
  { toes }: Branch,
  { last }: Tip,
  targets: Targets,
): TemplateResult {
  const text = say('cf.toes', { n: toes });
  const { unit, y: middle } = targets.viewport;
  const down = last.x || last.y ? Math.sin(last.angle) : 0;
  const clear = Math.abs(down) > 0.6 ? -1.1 * Math.sign(down) : 2.6 * (last.y < middle ? 1 : -1);
  const at = { x: last.x, y: last.y + clear + (Math.sign(clear) * plan.em) / unit };
  const rect = targets.place(at, (text.length * SIZE.letter + 1.2) * plan.em, SIZE.disc * plan.em);
  return html`<b class="badge needs" aria-hidden="true" ${placeAt(rect)}>${text}</b>`;
}

/** Each open end in sight has its number in a disc. A number that none of them has gets a sign, to its nearest end. */
export function renderTips(state: State, { tips }: Layout, targets: Targets): unknown[] {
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
    if (!tip.isSeen)
      return open.find(({ pips }) => pips === tip.pips) === tip
        ? targets.sign({ ...tip, name: nameNumber(say, tip.pips) })
        : nothing;
    if (foot) return renderNeeds(state, foot, tip, targets);
    const rect = targets.place(moved(tip.next, size / 2 / viewport.unit + 0.05), size);
    return html`<b class="tip" aria-hidden="true" ${placeAt(rect)}>${tip.pips}</b>`;
  });
}
