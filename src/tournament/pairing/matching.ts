import blossom from 'edmonds-blossom-fixed';
import { range } from '../../engine/data.js';

/**
 * As many pairs as can be made of `count` things, at the least cost. `costsOf` gives whole numbers from 0, the most
 * important first: no saving on later ones makes up for an earlier one. It gives nothing for two that may not be paired.
 */
export function cheapestPairs(
  count: number,
  costsOf: (a: number, b: number) => number[] | undefined,
): [number, number][] {
  const allowed: { a: number; b: number; costs: number[] }[] = [];
  for (let a = 0; a < count; a++) {
    for (let b = a + 1; b < count; b++) {
      const costs = costsOf(a, b);
      if (costs) allowed.push({ a, b, costs });
    }
  }
  // A pairing has one edge at most at each thing, so the dearest edges at each bound its cost.
  const totals = allowed.map(() => 0);
  let unit = 1;
  for (const tier of range(allowed[0]?.costs.length ?? 0).reverse()) {
    const dearest = new Array<number>(count).fill(0);
    allowed.forEach(({ b, costs }, edge) => {
      totals[edge] += unit * costs[tier];
      dearest[b] = Math.max(dearest[b], totals[edge]);
    });
    unit = 1 + dearest.reduce((total, cost) => total + cost, 0);
  }
  const mates = blossom(
    allowed.map(({ a, b }, edge) => [a, b, unit - totals[edge]]),
    true,
  );
  return mates.flatMap((mate, own): [number, number][] => (mate > own ? [[own, mate]] : []));
}
