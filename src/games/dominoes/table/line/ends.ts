import { nothing } from 'lit';
import type { Ghost, TableState, Targets } from 'pipworks/kit/table';
import { ENDS, type End } from '../../rules/line.js';
import type { DominoView } from '../../rules/view.js';
import { nameEnd, nameMeeting } from '../narrator/ends.js';
import { extend, roomAt, type Layout } from './layout.js';

/** The picked tile on one end of the line. */
export type EndChoice = Pick<Ghost, 'tile' | 'badge' | 'isBest' | 'play'> & { end: End };

/** Pixels for half a tile, under which an end that is in sight still gets its sign. */
const READABLE = 14;

/** What lies at the line's ends: a ghost of the picked tile wherever it can go, or else a sign for each end that cannot be read. */
export function renderEnds(
  { say, view }: TableState<DominoView>,
  layout: Layout,
  choices: EndChoice[],
  targets: Targets,
): unknown[] {
  if (choices.length)
    return choices.map((choice) => {
      const [placed] = extend(layout.arms[ENDS.indexOf(choice.end)], choice.tile);
      return targets.ghost({ ...placed, ...choice, name: nameMeeting(say, view, choice.end) }, placed);
    });

  const { isPartial, isCrowded, unit } = targets.viewport;
  const open = !view.hands && (isPartial || isCrowded) ? ENDS.slice(0, layout.openEnds.open) : [];
  // All that can be read are known first, so that no sign is put on one.
  const ends = open.map((end, index) => {
    const [next] = roomAt(layout, layout.arms[index]);
    const last = layout.tiles[next.parent];
    return {
      end,
      next,
      last,
      isRead: unit >= READABLE && targets.isInSight(next) && targets.keepInSight(last),
    };
  });
  return ends.map(({ isRead, ...sign }) =>
    isRead
      ? nothing
      : targets.sign({ ...sign, pips: view.ends[sign.end]!, name: nameEnd(say, view, sign.end) }),
  );
}
