import { planSeats, type Seating } from '../seats/seating.js';
import { between, clamp, type Rect, type Size } from './rect.js';

/** Shares a table's box out among its parts. It follows from the size alone, so no drawing has to measure. */

/** What a board asks room for. */
export interface Needs {
  /** How many tiles the rack holds now, and how many it is built for. Without a rack, the buttons take its place. */
  rack?: { tiles: number; usual: number };
  /** Whether there can be more buttons than fit beside the facts. */
  hasManyButtons?: boolean;
  /** Whether the hands are turned over, and so reach further from their seats. */
  hasOpenHands?: boolean;
  /** Whether a score can need lines of its own on a plate. */
  hasLongScores?: boolean;
}

export interface PlanInputs extends Size, Needs {
  seats: number;
  isAnticlockwise?: boolean;
  /** How many totals stand in the corner. */
  totals: number;
  hasFigures: boolean;
  isLarge: boolean;
  /** Whether a hint or the review has something to list. */
  hasNotes: boolean;
  isSettled: boolean;
  /** Whether a sum is taking the field's place. The field then keeps its box, and shrinks clear of open hands as it fades. */
  hasSum: boolean;
}

export interface Plan extends Size, Seating {
  /** Whether the status and the log lie to either side of the rack, rather than under it. */
  isWide: boolean;
  /** The size of text, and the height of a row of buttons. */
  em: number;
  row: number;
  /** The width of each total in the corner. */
  total: number;
  title: Rect;
  field: Rect;
  /** The field as it is while the rack has one row, and no notes or hands are open. */
  usualField: Size;
  /** Where the seats end, with their open hands. */
  underSeats: number;
  notes: Rect;
  /** The buttons above the rack, in as many `rows`: none without a rack. */
  strip: Rect & { rows: number };
  /** `tile` is a tile's short side. It `scrolls` if not all can be in sight. */
  rack: Rect & { tile: number; scrolls: boolean };
  /** Whether the near edge has no tiles on it, and so takes the buttons. */
  hasButtonsOnRack: boolean;
  /** The height of the wood along the near edge, and of the bar at its foot. */
  wood: number;
  bar: number;
  /** The width to either side of the rack, where the table is wide. */
  side: number;
}

const RACK_GAP = 4;
const SMALLEST_TILE = 24;
const TOOL_WIDTH = 40;
/** In ems: how much further than its backs a hand reaches, with its count under it. */
const OPEN_HAND = 2.7;

/** The fewest rows in which the tiles are large enough to hit. */
function fitRack(
  tiles: number,
  width: number,
  largest: number,
  mostRows: number,
  least: number,
): [number, number] {
  const sizeIn = (rows: number): number =>
    Math.floor(Math.min(largest * (rows > 1 ? 0.75 : 1), (width - 8) / Math.ceil(tiles / rows) - RACK_GAP));
  for (let rows = 1; rows < mostRows; rows++) if (sizeIn(rows) >= least) return [rows, sizeIn(rows)];
  return [mostRows, Math.min(sizeIn(mostRows), Math.max(least, largest * 0.55))];
}

export function planTable(inputs: PlanInputs): Plan {
  const { width, height, rack, isLarge, hasNotes, hasManyButtons } = inputs;
  const isWide = width >= 520 && width > 1.25 * height;
  const em = Math.round(clamp(8 + Math.sqrt(width * height) / 82, 14, 21));
  const row = 30 + em;
  const bar = row + 4;
  const total =
    (width < 300 ? 2.7 : width > 34 * em ? 5 : inputs.totals === 1 && inputs.seats !== 4 ? 5 : 3.75) * em;
  const header = {
    height: row + 4,
    from: em * 0.8 + inputs.totals * total,
    to: width - 3 * TOOL_WIDTH - em / 4,
  };
  const seating = planSeats(inputs.seats - 1, { ...inputs, em, isWide, header });

  const largest = Math.min(3.3 * em, height / (isWide ? 9.4 : 14.5)) * (isLarge ? 1.25 : 1);
  const built = rack ? rack.usual * (largest + RACK_GAP) + em : 22 * em;
  const rackWidth = isWide ? Math.min(built, width - Math.min(27 * em, width * 0.56)) : width;
  const side = (width - rackWidth) / 2;
  const least = Math.min(largest * 0.75, isLarge ? 36 : 27);
  const [rows, fitted] = fitRack(rack?.tiles || 1, rackWidth, largest, height < 30 * em ? 2 : 3, least);
  const tile = Math.max(SMALLEST_TILE, fitted);
  const lift = 0.9 * em;
  const oneRow = rack
    ? 2 * Math.min(largest, (rackWidth - 8) / Math.min(rack.usual, 7) - RACK_GAP) + lift
    : row + em;
  const rackHeight =
    rows > 1 ? rows * (2 * tile + RACK_GAP) + lift : Math.max(oneRow, rack ? 2 * tile + lift : 0);
  const foot = height - (isWide ? em * (rack ? 0.45 : 0) : bar + (rack ? 0.45 * em : 0));
  const rackTop = foot - rackHeight;

  const stripRows = rack ? (hasManyButtons ? 2 : 1) : 0;
  const stripBottom = isWide ? height - bar - 4 : rackTop + 2;
  const stripTop = stripBottom - stripRows * (stripRows > 1 && !isWide ? row - 5 : row + 1);
  const left = seating.inset;
  const right = width - (isWide && hasManyButtons ? Math.max(left, side) : left);
  const bottom = isWide
    ? Math.min(rackTop, rack ? stripBottom - row + 4 : rackTop - 4)
    : stripTop - (rack ? 0 : 6);
  const opened =
    inputs.hasOpenHands && !seating.places.some(({ isCompact }) => isCompact) ? OPEN_HAND * em : 0;
  const whole = between(left, seating.top + opened, right, bottom);
  // On a phone a hint lies over the seats, if they leave it room, and the pieces stay as they are.
  const isOverSeats = !isWide && !inputs.hasOpenHands && whole.y - header.height >= 6 * em;
  const notes = isWide
    ? between(right - clamp(whole.width * 0.42, 11 * em, 17 * em), whole.y, right, bottom)
    : isOverSeats
      ? between(6, header.height, width - 6, whole.y - 2)
      : between(6, bottom - clamp(whole.height * 0.36, 5 * em, 11 * em), width - 6, bottom);
  const field = between(
    left,
    inputs.hasSum ? seating.top : whole.y,
    hasNotes && isWide ? notes.x - 4 : right,
    hasNotes && !isWide && !isOverSeats ? notes.y - 2 : bottom,
  );

  // The title has the header up to the first head that reaches into it, or else the corner under the totals.
  const heads = seating.places.filter(({ y, figure }) => y - figure < header.height - 4);
  const titleEnd = Math.min(header.to, ...heads.map(({ x, figure }) => x - (figure * 0.45 || 3 * em)));
  const isUnder = inputs.seats === 2 && heads.length > 0 && !isWide && titleEnd - header.from < 8 * em;
  return {
    ...seating,
    width,
    height,
    isWide,
    em,
    row,
    total,
    title: isUnder
      ? between(em * 0.8, header.height - 3, width / 2 - 3 * em, header.height + 1.9 * em)
      : between(header.from, 2, titleEnd, header.height),
    field,
    usualField: { width: whole.width, height: whole.height + opened + (rows > 1 ? rackHeight - oneRow : 0) },
    underSeats: whole.y,
    notes,
    strip: { ...between(0, stripTop, width, stripBottom), rows: stripRows },
    rack: { ...between(side, rackTop, width - side, foot), tile, scrolls: fitted < tile },
    wood: isWide
      ? rack
        ? bar
        : rackHeight
      : height - rackTop - (rack ? (rows > 1 ? 0.3 * em : oneRow * 0.52) : 0),
    hasButtonsOnRack: !rack || (!rack.tiles && inputs.isSettled && !hasNotes),
    bar,
    side,
  };
}
