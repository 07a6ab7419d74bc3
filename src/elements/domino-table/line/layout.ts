import { noOpenEnds, ENDS, withTile, type End, type Laid } from '../../../games/dominoes/line.js';
import { halvesOf, setSize } from '../../../games/tiles/tiles.js';

/**
 * Where the line of play lies: a pure function of the plays, in which no later play moves an
 * earlier tile. The unit is half a tile, and y grows downwards.
 *
 * Each arm snakes to and fro in a lane of its own, so arms never meet and nothing has to be
 * searched. Two arms share the table as an upper and a lower half. A spinner's four get a quarter
 * each; since it may come anywhere, the line turns only once before it, which leaves all four clear.
 */

export interface Point {
  x: number;
  y: number;
}

export interface Placed extends Point {
  tile: string;
  upright: boolean;
  /** The halves as they lie, from the left or the top. */
  halves: [number, number];
}

export interface Marker extends Point {
  end: End;
  pips: number;
}

export interface Layout {
  tiles: Placed[];
  markers: Marker[];
}

const MARKER_SIZE = 1.4;
/** From a marker's centre to the tile that it stands by. */
const MARKER_REACH = MARKER_SIZE / 2 + 0.1;
/** A tile, and the double that may follow it. */
const ROOM_TO_GO_ON = 3;
/** From the spinner to the far side of a quarter's lane at the least, and to its near side. */
const QUARTER = { far: 9, near: 1.5 };

interface Arm {
  /** The centre of the open half, or of the double that lies across. */
  tip: Point;
  heading: Point;
  pips: number;
  across: boolean;
  /** The next tile goes straight on: it is the first on a side of the spinner. */
  straight?: boolean;
  lane: [left: number, right: number];
  /** 1 if the arm's rows go down the table, -1 if up. */
  growth: number;
}

function step({ x, y }: Point, heading: Point, length: number): Point {
  return { x: x + heading.x * length, y: y + heading.y * length };
}

/** How the next tile that is not a double would lie: the side of the tip that it touches, and where it would point. */
function course(
  { tip, heading, across, straight, lane, growth }: Arm,
  mayTurnBack: boolean,
): [side: Point, heading: Point] {
  if (straight) return [heading, heading];
  if (heading.x) {
    const room = heading.x > 0 ? lane[1] - tip.x : tip.x - lane[0];
    const turned = { x: 0, y: growth };
    return room - 0.5 < ROOM_TO_GO_ON ? [turned, turned] : [heading, heading];
  }
  if (!mayTurnBack) return [heading, heading];
  // Going on past the tip before turning keeps rows three apart, which is room for their doubles.
  const back = { x: tip.x > (lane[0] + lane[1]) / 2 ? -1 : 1, y: 0 };
  return [across ? back : heading, back];
}

/** The middle of the tip's edge on that side. A double reaches further to its ends. */
function edgeOf({ tip, across, heading }: Arm, side: Point): Point {
  return step(tip, side, across && side !== heading ? 1 : 0.5);
}

function extend(arm: Arm, tile: string, mayTurnBack: boolean): Placed {
  const [high, low] = halvesOf(tile);
  const inner = arm.pips;
  const across = high === low;
  const [side, heading] = across ? [arm.heading, arm.heading] : course(arm, mayTurnBack);
  const first = step(edgeOf(arm, side), side, 0.5);
  const pips = high + low - inner;
  Object.assign(arm, {
    tip: across ? first : step(first, heading, 1),
    heading,
    pips,
    across,
    straight: false,
  });
  return {
    ...(across ? first : step(first, heading, 0.5)),
    tile,
    upright: across === !!heading.x,
    halves: heading.x + heading.y > 0 ? [inner, pips] : [pips, inner],
  };
}

/** Adds the spinner's two other arms, and gives each of the four a quarter of the table. */
function quarter(arms: Arm[], spinner: Placed, edge: number): void {
  const { x, upright } = spinner;
  const west: Arm['lane'] = [Math.min(-edge, x - QUARTER.far), x - QUARTER.near];
  const east: Arm['lane'] = [x + QUARTER.near, Math.max(edge, x + QUARTER.far)];
  for (const arm of arms) arm.straight = arm.across;
  // Each arm has to find its quarter on the side away from the tiles already laid.
  [arms[0].lane, arms[1].lane] = [west, east];
  for (const growth of [-1, 1]) {
    const heading = upright ? { x: 0, y: growth } : { x: -growth, y: 0 };
    const tip = step(spinner, heading, 0.5);
    arms.push({
      tip,
      heading,
      pips: spinner.halves[0],
      across: false,
      straight: true,
      lane: growth < 0 ? east : west,
      growth,
    });
  }
}

/** How far from the middle the line turns, so that a long hand fills a table of this shape. */
export function edgeFor(set: number, aspect: number): number {
  return Math.max(7, Math.round((Math.sqrt(4 * setSize(set) * aspect) + 3) / 2));
}

export function layOut(line: readonly Laid[], spins: boolean, edge: number): Layout {
  if (!line.length) return { tiles: [], markers: [] };
  const [high, low] = halvesOf(line[0].tile);
  const across = high === low;
  const reach = spins ? Math.max(edge, QUARTER.far) : edge;
  const arms = [-1, 1].map((way): Arm => ({
    tip: { x: across ? 0 : way / 2, y: 0 },
    heading: { x: way, y: 0 },
    pips: way < 0 ? high : low,
    across,
    lane: [-reach, reach],
    growth: way,
  }));
  const awaitsSpinner = (): boolean => spins && arms.length === 2;

  let openEnds = noOpenEnds();
  const tiles = line.map((laid): Placed => {
    const { tile, end } = laid;
    const placed: Placed = end
      ? extend(arms[ENDS.indexOf(end)], tile, !awaitsSpinner())
      : { x: 0, y: 0, tile, upright: across, halves: [high, low] };
    if (awaitsSpinner() && placed.halves[0] === placed.halves[1]) quarter(arms, placed, edge);
    openEnds = withTile(openEnds, laid, spins);
    return placed;
  });
  const markers = arms.slice(0, openEnds.open).map((arm, index) => {
    const [side] = course(arm, !awaitsSpinner());
    return { ...step(edgeOf(arm, side), side, MARKER_REACH), end: ENDS[index], pips: arm.pips };
  });
  return { tiles, markers };
}

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function boundsOf(piece: Placed | Marker): Bounds {
  const [width, height] = 'tile' in piece ? (piece.upright ? [1, 2] : [2, 1]) : [MARKER_SIZE, MARKER_SIZE];
  return {
    left: piece.x - width / 2,
    top: piece.y - height / 2,
    right: piece.x + width / 2,
    bottom: piece.y + height / 2,
  };
}
