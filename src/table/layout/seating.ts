import { range } from '../../engine/data.js';
import type { SeatPosition, Seating, Size } from '../model/places.js';
import { clamp } from './rect.js';

/** Where the other players sit: along an arch, in the order of play. */

export interface Room extends Size {
  em: number;
  isWide: boolean;
  hasFigures?: boolean;
  hasLongScores?: boolean;
  needsCloth?: boolean;
  isAnticlockwise?: boolean;
  /** The header's height, and the stretch of it that neither the scores nor the tools take. */
  header: { height: number; from: number; to: number };
}

/** In ems: the least room for a plate, for a seat with its pieces, and the width of a seat at the side. */
const SLOT = { plate: 4.3, full: 6.6, side: 8.4 };
/** In ems, from the top of a plate. */
const DEPTH = { plate: 1.7, compact: 2.55, long: 3.6, pieces: 2.1 };
/** In ems: the title's room beside the scores, and how far down it reaches where a lone figure sends it under them. */
const TITLE = { width: 10, depth: 5.25 };

/** Each seat's distance from the left, and the width that it has to itself. */
function spread(count: number, { width, em, isWide, header }: Room): { x: number; slot: number }[] {
  const along = (seats: number, from: number, to: number): { x: number; slot: number }[] =>
    range(seats).map((seat) => ({
      x: from + ((seat + 0.5) * (to - from)) / seats,
      slot: (to - from) / seats,
    }));
  if (!isWide || count < 2) return along(count, 2, width - 2);
  const slot = SLOT.side * em;
  const margin = Math.max(slot, header.from, width - header.to);
  return [
    { x: slot / 2 + 4, slot },
    ...along(count - 2, margin, width - margin),
    { x: width - slot / 2 - 4, slot },
  ];
}

export function planSeats(count: number, room: Room): Seating {
  const { width, height, em, isWide, hasFigures, header, needsCloth } = room;
  const seats = spread(count, room);
  const isAtSide = (seat: number): boolean => isWide && count > 1 && (seat === 0 || seat === count - 1);
  const rail = 1.45 * em;
  const reach = width * (isWide ? 0.54 : 0.62);
  const steep = isWide ? height * 0.46 : Math.min(width * 0.7, 20 * em);
  const isCrowded = seats.some(({ slot }) => slot < SLOT.plate * em);
  const depth =
    steep *
    (needsCloth && !isWide && count > 1
      ? 0.22
      : count === 2 || count === 3 || (isWide && count > 3)
        ? 1
        : isCrowded
          ? 0.22
          : 0.45);
  const dropAt = (x: number): number => depth * (1 - Math.sqrt(1 - ((x - width / 2) / reach) ** 2));

  const figures = seats.map(({ slot }, seat) => {
    const tallest = height * (isAtSide(seat) ? 0.19 : isWide ? 0.15 : 0.115) * (needsCloth ? 0.8 : 1);
    const least = count === 1 && !isWide ? TITLE.depth * em : 0;
    return hasFigures ? clamp(slot * (slot < 3.5 * em ? 1.15 : 0.9), least, Math.max(least, tallest)) : 0;
  });
  // The rail is as high as it can be with no head under the scores or the tools, nor on a large table under the title.
  const from = header.from + (isWide && height >= 30 * em ? TITLE.width * em : 0);
  const crowns = seats.map(({ x }, seat) => {
    const half = figures[seat] * 0.42 || 3 * em;
    const isClear = x - half >= from && x + half <= header.to;
    return Math.max(figures[seat] * 0.98, 1.7 * em) + (isClear ? 4 : header.height) - dropAt(x);
  });
  const crown = Math.max(header.height * (isWide && count ? 0.7 : 1) + rail / 2, ...crowns);

  const scale = clamp(height / ((isWide ? 27 : 46) * em), 1, 1.3);
  const plateDepth = (room.hasLongScores ? DEPTH.long : DEPTH.compact) * em;
  let top = crown + rail + dropAt(isWide ? SLOT.side * em : width / 4) / 2;
  const places = seats.map(({ x, slot }, seat): SeatPosition => {
    const y = crown + dropAt(x);
    const isCompact =
      !!(room.hasLongScores || needsCloth) || slot < SLOT.full * em || (count > 3 && height < 40 * em);
    const isBeside = isWide && !isCompact && !isAtSide(seat) && count < 4;
    let plate = { x, y: y + figures[seat] * 0.1, width: Math.min(slot, 13 * em) - 4 };
    if (isCrowded && !isAtSide(seat)) {
      // Plates that would not fit side by side go into two level rows, like bricks.
      const row = seats.filter((_, other) => !isAtSide(other));
      const [from, span] = [row[0].x - slot / 2, row.length * slot];
      const brick = (2 * span) / (row.length + 1);
      const turn = row.indexOf(seats[seat]);
      const level = crown + dropAt(row[0].x) * 0.7 + figures[seat] * 0.1;
      plate = {
        x: from + ((turn + 1) * brick) / 2,
        y: level + (turn % 2) * (plateDepth + 2),
        width: brick - 3,
      };
    }
    const taken = isCompact ? plateDepth : (DEPTH.pieces * scale + (isBeside ? 0 : DEPTH.plate)) * em;
    if (!isAtSide(seat)) top = Math.max(top, plate.y + taken + 2);
    const lean = clamp(((x - width / 2) / reach) * (depth / reach) * 22, -12, 12);
    const isApart = isAtSide(seat) && count < 4 && !isCompact;
    return { x, y, figure: figures[seat], lean, plate, isCompact, isCrowded, isBeside, isApart };
  });
  return {
    places: room.isAnticlockwise ? places.reverse() : places,
    arch: {
      x: width / 2 - reach - rail / 2,
      y: crown - rail / 2,
      width: 2 * reach + rail,
      height: depth + rail / 2,
    },
    rail,
    scale,
    top,
    inset: isWide ? (count > 1 ? SLOT.side + 0.3 : 3.5) * em : 6,
  };
}
