import type { Point } from '../../model/places.js';

/** How far apart the frame's three probes lie. */
const PROBE_SPAN = 100;

/** Turns points of the viewport into the table's own pixels, however the page has moved, scaled or turned it. */
export function localiser(root: ParentNode): (point: Point) => Point {
  const [origin, across, down] = [...root.querySelectorAll('.probes i')].map((probe) =>
    probe.getBoundingClientRect(),
  );
  const [a, b, c, d] = [across, down].flatMap(({ x, y }) => [x - origin.x, y - origin.y]);
  const scale = PROBE_SPAN / (a * d - b * c);
  return (point) => {
    const [x, y] = [point.x - origin.x, point.y - origin.y];
    return { x: (d * x - c * y) * scale, y: (a * y - b * x) * scale };
  };
}

export function centreOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
