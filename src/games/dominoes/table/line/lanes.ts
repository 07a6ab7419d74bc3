import { setSize } from 'pipworks/kit/tiles';
import type { Steer } from './layout.js';

/**
 * Steers a line of any length. Each arm snakes to and fro in a lane of its own, so arms never meet and nothing has to
 * be searched. Two arms share the table as an upper and a lower half. A spinner's four get a quarter each; since it may
 * come anywhere, the line turns only once before it, which leaves all four clear.
 */

/** A tile, and the double that may follow it. */
const ROOM_TO_GO_ON = 3;
/** From the spinner to the far side of a quarter's lane at the least, and to its near side. */
const QUARTER = { far: 9, near: 1.5 };

/** How far from the middle the line turns, so that a long hand fills a table of this shape. */
export function edgeFor(set: number, aspect: number): number {
  return Math.max(7, Math.round((Math.sqrt(4 * setSize(set) * aspect) + 3) / 2));
}

export function inLanes(spins: boolean, edge: number): Steer {
  const reach = spins ? Math.max(edge, QUARTER.far) : edge;
  return ({ tip, heading, across }, index, { spinner }) => {
    const growth = index % 2 ? 1 : -1;
    // Each arm has to find its quarter on the side away from the tiles already laid.
    const isWest = index === 0 || index === 3;
    let [left, right] = [-reach, reach];
    if (spinner && isWest)
      [left, right] = [Math.min(-edge, spinner.x - QUARTER.far), spinner.x - QUARTER.near];
    else if (spinner) [left, right] = [spinner.x + QUARTER.near, Math.max(edge, spinner.x + QUARTER.far)];

    if (heading.x) {
      const room = heading.x > 0 ? right - tip.x : tip.x - left;
      const turned = { x: 0, y: growth };
      return room - 0.5 < ROOM_TO_GO_ON ? [turned, turned] : [heading, heading];
    }
    if (spins && !spinner) return [heading, heading];
    // Going on past the tip before turning keeps rows three apart, which is room for their doubles.
    const back = { x: tip.x > (left + right) / 2 ? -1 : 1, y: 0 };
    return [across ? back : heading, back];
  };
}
