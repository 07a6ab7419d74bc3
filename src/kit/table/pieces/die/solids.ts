/** The dice that are no cubes, seen from above in a square of 100. Lower faces lie in shade. */
export interface Solid {
  /** In per cent, for `polygon()`. */
  outline: string;
  /** The face that is up, and the other edges. */
  face: string;
  edges: string;
  /** The figure's middle, and its size. */
  y: number;
  size: number;
}

export const SOLIDS: Record<number, Solid | undefined> = {
  4: { outline: '50% 0,100% 92%,94% 100%,6% 100%,0 92%', face: 'M50 2 98 90H2Z', edges: '', y: 59, size: 50 },
  8: {
    outline: '50% 0,96% 25%,96% 75%,50% 100%,4% 75%,4% 25%',
    face: 'M50 0 96 75H4Z',
    edges: '',
    y: 48,
    size: 46,
  },
  10: {
    outline: '50% 0,100% 42%,100% 62%,50% 100%,0 62%,0 42%',
    face: 'M50 0 84 64 50 82 16 64Z',
    edges: 'M0 62 16 64M84 64 100 62M50 82V100',
    y: 51,
    size: 40,
  },
  12: {
    outline: '50% 0,81% 10%,100% 35%,100% 66%,81% 91%,50% 100%,19% 91%,0 66%,0 35%,19% 10%',
    face: 'M50 14 86 40 72 81H28L14 40Z',
    edges: 'M50 0V14M100 35 86 40M81 91 72 81M19 91 28 81M0 35 14 40',
    y: 50,
    size: 42,
  },
};
