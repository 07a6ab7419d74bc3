import { range } from '../../../engine/data.js';
import { clamp } from '../../../table/layout/rect.js';
import type { SeatPosition, Seating } from '../../../table/model/places.js';
import { planSeats, type Room } from '../../../table/layout/seating.js';

/** In ems. */
const PLATE = { width: 5.4, pitch: 2.25 };

/** On a wide table that is low or crowded: plates alone, up the left side and down the right, which leaves the cloth the table's whole height. */
function listSeats(count: number, { width, height, em, header }: Room): Seating {
  const [rail, slot] = [0.8 * em, PLATE.width * em];
  const onLeft = Math.ceil(count / 2);
  const pitch = clamp((height * 0.52 - header.height) / onLeft, PLATE.pitch * em, 4 * em);
  const places = range(count).map((seat): SeatPosition => {
    const x = seat < onLeft ? slot / 2 + 4 : width - slot / 2 - 4;
    const y = header.height + 2 + pitch * (seat < onLeft ? onLeft - 1 - seat : seat - onLeft);
    const plate = { x, y, width: slot };
    return {
      x,
      y,
      figure: 0,
      lean: 0,
      plate,
      isCompact: true,
      isCrowded: true,
      isBeside: false,
      isApart: false,
      isListed: true,
    };
  });
  const arch = { x: -0.04 * width, y: header.height - 5, width: 1.08 * width, height: 2 * rail };
  return { places, arch, rail, scale: 1, top: header.height + rail - 3, inset: slot + 8 };
}

/** Seats the others so as to leave the most cloth. */
export function planTrainSeats(count: number, room: Room): Seating {
  const { height, em, header, isWide, hasFigures } = room;
  if (isWide && (count > 4 || height < 30 * em)) return listSeats(count, room);
  // On a tall table plates lie below the header, so without figures nothing has to be kept clear of it.
  const free = isWide || hasFigures ? header : { ...header, from: -Infinity, to: Infinity };
  return planSeats(count, { ...room, header: free });
}
