import { planSeats, type Room } from './seating.js';
import type { Seating, Plan, Size } from '../model/places.js';
import { planRack, RACK_GAP, type RackFit, type RackNeeds } from './rack-plan.js';
import { between, clamp } from './rect.js';

/** Shares a table's box out among its parts. It follows from the size alone, so no drawing has to measure. */

/** What a board asks room for. */
export interface Needs {
  /** Without a rack, the buttons take its place. */
  rack?: RackNeeds;
  /** Whether the pieces need all the cloth that the seats can spare. */
  needsCloth?: boolean;
  /** The board's own way to seat the others, for the sizes that it has one for. */
  planSeats?(count: number, room: Room): Seating | undefined;
  /** Whether there can be more buttons than fit beside the facts. */
  hasManyButtons?: boolean;
  /** Whether the hands are turned over, and so reach further from their seats. */
  hasOpenHands?: boolean;
  /** Whether a score can need lines of its own on a plate. */
  hasLongScores?: boolean;
  /** Whether a list is open beside the pieces, in the plan's `notes`. */
  hasNotes?: boolean;
}

export interface PlanInputs extends Size, Needs {
  seats: number;
  isAnticlockwise?: boolean;
  /** How many totals stand in the corner. */
  totals: number;
  hasFigures?: boolean;
  isLarge?: boolean;
  /** Whether the notes are only a hint, which needs less room. */
  isHint?: boolean;
  isSettled?: boolean;
  /** Whether a sum is taking the field's place. The field then keeps its box, and shrinks clear of open hands as it fades. */
  hasSum?: boolean;
}

const TOOL_WIDTH = 40;
/** In ems. */
const STRIP_IN_BAR = 22;
const LEAST_TITLE = 4;
const SHORT_CLOTH = 17.5;
/** In ems: how much further than its backs a hand reaches, with its count under it. */
const OPEN_HAND = 2.7;

/** In ems, on a tall table: as much as a list needs, if the pieces can spare it. A line can shrink further than dice and cards. */
function depthOfNotes(cloth: number, { isHint, rack }: PlanInputs): number {
  if (isHint) return clamp(cloth * 0.36, 5, 11);
  return Math.max(clamp(cloth * 0.33, 5, 14), Math.min(cloth - (rack ? 8 : 14), 9.5));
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
  const largest = Math.min(3.3 * em, height / (isWide ? 9.4 : 14.5)) * (isLarge ? 1.25 : 1);
  const built = rack ? rack.usual * (largest + RACK_GAP) + em : 22 * em;
  const isInBar = isWide && !!rack?.planRows;
  const middle = isInBar ? STRIP_IN_BAR * em : Math.min(built, width - Math.min(27 * em, width * 0.56));
  const side = isWide ? (width - middle) / 2 : 0;
  const rackSide = isInBar ? 0 : side;
  const room = { width: width - 2 * rackSide, height, em, isWide, isLarge, largest };
  const fit: RackFit = rack
    ? (rack.planRows ?? planRack)(rack, room)
    : { tile: 0, scrolls: false, height: row + em, usual: row + em, proud: 0 };
  const foot = height - (isInBar ? bar : isWide ? em * (rack ? 0.45 : 0) : bar + (rack ? 0.45 * em : 0));
  const rackTop = foot - fit.height;

  const stripRows = rack ? (hasManyButtons ? 2 : 1) : 0;
  const stripBottom = isWide ? height - bar - 4 : rackTop + 2;
  const stripTop = stripBottom - stripRows * (stripRows > 1 && !isWide ? row - 5 : row + 1);

  const seat = (hasFigures?: boolean): Seating => {
    const around = { ...inputs, em, isWide, header, hasFigures };
    return inputs.planSeats?.(inputs.seats - 1, around) ?? planSeats(inputs.seats - 1, around);
  };
  const usual = seat(inputs.hasFigures);
  const opened = inputs.hasOpenHands && !usual.places.some(({ isCompact }) => isCompact) ? OPEN_HAND * em : 0;
  // Where the cloth is too short for both the pieces and the notes, the figures give up their room.
  const seating =
    hasNotes && !isWide && stripTop - usual.top - opened < SHORT_CLOTH * em ? seat(false) : usual;
  const left = seating.inset;
  const right = width - (isWide && hasManyButtons ? Math.max(left, side) : left);
  const bottom = isWide
    ? Math.min(rackTop, rack && !isInBar ? stripBottom - row + 4 : rackTop - 4)
    : stripTop - (rack ? 0 : 6);
  const whole = between(left, seating.top + opened, right, bottom);
  const depth = depthOfNotes(whole.height / em, inputs) * em;
  const notes = isWide
    ? between(right - clamp(whole.width * 0.42, 11 * em, 17 * em), whole.y, right, bottom)
    : between(6, bottom - depth, width - 6, bottom);
  const field = between(
    left,
    inputs.hasSum ? seating.top : whole.y,
    hasNotes && isWide ? notes.x - 4 : right,
    hasNotes && !isWide ? notes.y - 2 : bottom,
  );

  // The title has the header up to the first head that reaches into it, or else the corner under the totals.
  const heads = seating.places.filter(({ y, figure }) => y - figure < header.height - 4);
  const titleEnd = Math.min(header.to, ...heads.map(({ x, figure }) => x - (figure * 0.45 || 3 * em)));
  const isUnder = inputs.seats === 2 && heads.length > 0 && !isWide && titleEnd - header.from < 8 * em;
  // A table this wide shows the game's name there too, which must clear the totals' bars.
  const under = Math.max(header.height, width > 25 * em ? 3.4 * em : 0);
  return {
    ...seating,
    width,
    height,
    isWide,
    em,
    row,
    total,
    title: isUnder
      ? between(em * 0.8, under - 3, width / 2 - 3 * em, under + 1.9 * em)
      : between(header.from, 2, titleEnd - header.from < LEAST_TITLE * em ? 0 : titleEnd, header.height),
    field,
    usualField: { width: whole.width, height: Math.max(0, bottom - usual.top) + fit.height - fit.usual },
    underSeats: whole.y,
    notes,
    strip: {
      ...(isInBar ? between(side, foot, width - side, height) : between(0, stripTop, width, stripBottom)),
      rows: stripRows,
      isInBar,
    },
    rack: {
      ...between(rackSide, rackTop, width - rackSide, foot),
      tile: fit.tile,
      scrolls: fit.scrolls,
      spare: fit.spare,
    },
    wood: isWide && rack && !isInBar ? bar : height - rackTop - fit.proud,
    hasButtonsOnRack: !rack || (!rack.tiles && !!inputs.isSettled && !hasNotes),
    bar,
    side,
  };
}
