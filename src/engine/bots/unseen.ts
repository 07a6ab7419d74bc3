import { sum } from '../data.js';
import { nameOf, partsOf, without } from './pieces.js';
import { shuffled, type Random } from '../random.js';
import type { View } from '../view.js';

/** The fields of a view that are not searched for pieces on the table. */
const NO_PIECES = new Set(
  'phase round turn seat scores roundScores winners legalMoves options history hand handSizes stock'.split(
    ' ',
  ),
);

/** How often each thing is named in a value, as a value or as the name of a field. */
function mentionsIn(value: unknown): Map<string, number> {
  const counts = new Map<string, number>();
  const parts = partsOf(value);
  const fields = parts.flatMap((part) => (part?.constructor === Object ? Object.keys(part) : []));
  for (const name of [...parts, ...fields].map(nameOf)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

/**
 * The pieces that may be in the other hands and the stock. Where pieces are alike, a view does not tell whether two of
 * its fields name one piece or two, so each is sorted by how likely it is to be hidden, and the sizes settle the rest.
 */
export class Unseen {
  /** Those that are left if every mention is of another piece. */
  readonly #certain: unknown[] = [];
  /** Those that are left too if the fields all speak of the same pieces. */
  readonly #likely: unknown[] = [];
  /** Those that have been seen, and may have gone back since, as when the discards are shuffled into the stock. */
  readonly #returned: unknown[] = [];

  constructor(deck: readonly unknown[], view: View & { hand: unknown[] }) {
    const logged = mentionsIn(view.history.map((entry) => ({ ...entry, seat: undefined })));
    const shown = Object.entries(view)
      .filter(([field]) => !NO_PIECES.has(field))
      .map(([, value]) => mentionsIn(value));
    const names = deck.map(nameOf);
    const met = new Map<string, number>();
    for (const piece of without(deck, view.hand)) {
      const name = nameOf(piece);
      const ordinal = (met.get(name) ?? 0) + 1;
      met.set(name, ordinal);
      const counts = [logged, ...shown].map((mentions) => mentions.get(name) ?? 0);
      const isInSight = counts.slice(1).some(Boolean) && names.indexOf(name) === names.lastIndexOf(name);
      if (ordinal > sum(counts)) this.#certain.push(piece);
      // A piece that is a number could be taken for any other figure.
      else if (ordinal > Math.max(...counts) || typeof piece === 'number') this.#likely.push(piece);
      else if (!isInSight) this.#returned.push(piece);
    }
  }

  /** `count` of them, shuffled. Without a `count`, all that are likely, and no fewer than `least`. */
  take(random: Random, least: number, count?: number): unknown[] {
    const kinds = [this.#certain, this.#likely, this.#returned];
    const wanted = count ?? Math.max(least, this.#certain.length + this.#likely.length);
    return shuffled(kinds.flatMap((pieces) => shuffled(pieces, random)).slice(0, wanted), random);
  }
}
