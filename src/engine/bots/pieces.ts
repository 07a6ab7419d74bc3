/** Pieces of any game, which may be text, numbers or objects, and of which several may be alike. */

export function nameOf(piece: unknown): string {
  return JSON.stringify(piece);
}

/** What is left of `pieces` when one like each of `taken` is taken out. */
export function without<Piece>(pieces: readonly Piece[], taken: readonly unknown[]): Piece[] {
  const names = taken.map(nameOf);
  return pieces.filter((piece) => {
    const index = names.indexOf(nameOf(piece));
    if (index >= 0) names.splice(index, 1);
    return index < 0;
  });
}

/** The value and all that is in it, at any depth. */
export function partsOf(value: unknown): unknown[] {
  const isNested = typeof value === 'object' && value !== null;
  return [value, ...(isNested ? Object.values(value).flatMap(partsOf) : [])];
}
