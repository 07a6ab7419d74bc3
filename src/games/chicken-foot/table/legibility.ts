/** Pixels for half a tile, at the smallest type: too small to read, and the size at which the camera then follows the play. */
const CROWDED = { tooSmall: 13, following: 18 };
/** The camera comes no closer than in proportion to `following`, so this lets a round's first tiles fill the cloth. */
const ROOMY = 28;

/** `fit` is the size at which all the tiles would be in sight. */
export function legibilityAt(fit: number, em: number, isLarge: boolean): typeof CROWDED {
  const larger = isLarge ? 1.4 : 1;
  const scale = (em / 14) * larger;
  const tooSmall = CROWDED.tooSmall * scale;
  return { tooSmall, following: fit < tooSmall ? CROWDED.following * scale : ROOMY * larger };
}
