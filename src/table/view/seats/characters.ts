/** What sets each character apart, as colours and paths on the grid of `faces.ts`. */

export interface Character {
  skin: string;
  shade: string;
  clothes: string;
  collar?: string;
  trim: string;
  hair: string;
  /** The hair behind the head, and over the forehead. */
  behind?: string;
  fringe?: string;
  fringeColour?: string;
  /** Its colour. */
  beard?: string;
  /** Drawn last: filled, or stroked where there is a width. */
  extras?: [path: string, colour: string, width?: number][];
}

const disc = (x: number, y: number, r: number): string => `M${x - r} ${y}a${r} ${r} 0 1 1 0 .1Z`;

const FAIR = { skin: '#f6d2b4', shade: '#e2b08c' };
const LIGHT = { skin: '#f3c9a2', shade: '#dfa97e' };
const TAN = { skin: '#e3ac80', shade: '#c98f63' };
const OLIVE = { skin: '#c98c62', shade: '#ad7049' };
const BROWN = { skin: '#8d5a3b', shade: '#74462c' };
const DEEP = { skin: '#7d4b31', shade: '#653a24' };

const BUN = {
  behind: disc(50, 13, 10) + disc(50, 39, 24),
  fringe: 'M29 44C26 12 74 12 71 44 66 38 56 34 52 26 47 34 35 37 29 44',
};
const BOB = {
  behind: 'M25 44C23 8 77 8 75 44l1 20q-1 7-12 7H36q-11 0-12-7',
  fringe: 'M28 46C25 10 75 10 72 46 68 40 63 35 60 29 53 36 40 39 31 39',
};
const LONG = { behind: 'M25 44C23 6 77 6 75 44l4 38H21', fringe: BUN.fringe };
const CURLS = {
  behind: disc(50, 24, 17) + disc(34, 30, 14) + disc(66, 30, 14) + disc(30, 44, 10) + disc(70, 44, 10),
};
const QUIFF = {
  fringe:
    'M29 45C22 26 32 16 42 17 52 9 68 15 68 23 76 26 73 38 71 45 68 40 67 35 66 31 56 35 42 33 36 30 33 34 32 40 29 45',
};
const CROP = { fringe: 'M29 44C24 10 76 10 71 44 69 38 68 33 65 30Q50 26 35 30C32 33 31 38 29 44' };
const BAND = 'M29 40C30 16 70 16 71 40 62 28 38 28 29 40';

const SHIRT = 'm40 71 10 12-9 6-7-14M60 71 50 83l9 6 7-14';
const SCARF = 'M38 73q12 20 24 0l6 2Q60 94 50 96 40 94 32 75';
const CREW = 'M39 72q11 15 22 0l4 1q-15 21-30 0';
const GLASSES = `${disc(41.5, 46, 6.6)}${disc(58.5, 46, 6.6)}M48 45h4`;
const STUDS: [string, string, number] = ['M29.5 55h0M70.5 55h0', '#ffcf5a', 5.2];

/** The bots, in the order of `CAST`, and then the faces that people can pick. */
export const CHARACTERS: Character[] = [
  {
    ...OLIVE,
    ...BUN,
    hair: '#aeabb8',
    fringeColour: '#e4e2ea',
    clothes: '#f3e3c3',
    collar: SCARF,
    trim: '#1f7f86',
    extras: [[GLASSES, '#7a2434', 1.7], STUDS],
  },
  {
    ...LIGHT,
    ...BOB,
    hair: '#221a20',
    fringeColour: '#2d232b',
    clothes: '#f2b63d',
    collar: SHIRT,
    trim: '#fff8e8',
    extras: [['m63 27 7 7', '#ff8f7a', 3]],
  },
  {
    ...BROWN,
    hair: '#231a17',
    beard: '#2a1f1b',
    clothes: '#dfeaf2',
    collar: SHIRT,
    trim: '#b9cbd8',
    extras: [
      ['M32 31q0-19 10-19 8 3 16 0 10 0 10 19', '#f0dfb4'],
      ['M32.2 25h35.600l.4 7H31.8', '#39302b'],
      ['M19 31q31-3 62 0 0 6-31 5.500Q19 37 19 31', '#e2cc98'],
    ],
  },
  {
    ...DEEP,
    ...CURLS,
    hair: '#241a1c',
    fringe: BAND,
    fringeColour: '#ffc247',
    clothes: '#fbf1dc',
    trim: '',
    extras: [[disc(29, 57, 4) + disc(71, 57, 4), '#ffcf5a', 1.6]],
  },
  {
    ...TAN,
    ...QUIFF,
    hair: '#2b211d',
    clothes: '#e8836b',
    collar: SHIRT,
    trim: '#fff1e6',
    extras: [['M41 56q4-5 9-2.5 5-2.5 9 2.5-5 1-9-.5-4 1.5-9 .5', '#2b211d']],
  },
  {
    ...FAIR,
    ...LONG,
    hair: '#a8441f',
    fringeColour: '#bf5528',
    clothes: '#9fd6c2',
    collar: CREW,
    trim: '#fff8e8',
    extras: [['M36 52h0m3 2h0m22 0h0m3-2h0', '#b9714a', 1.2]],
  },
  {
    ...DEEP,
    ...CROP,
    hair: '#1b1415',
    clothes: '#f0a23c',
    collar: CREW,
    trim: '#7a2434',
    extras: [[GLASSES, '#f3e3c3', 1.5]],
  },
  {
    ...LIGHT,
    ...BUN,
    hair: '#1f1a24',
    fringeColour: '#2f2838',
    clothes: '#e9d5f2',
    collar: SCARF,
    trim: '#c2456b',
    extras: [['m38 6 26 10', '#e8604c', 2]],
  },
  {
    ...FAIR,
    hair: '#9a948c',
    beard: '#b9b4ad',
    clothes: '#e9eef4',
    collar: CREW,
    trim: '#2f5d9b',
    extras: [
      ['M29 34C28 6 72 6 71 34', '#c8453a'],
      ['M30 32q20-5 40 0', '#e0685b', 7],
    ],
  },
  { ...OLIVE, ...LONG, hair: '#1d1619', clothes: '#e56b9a', collar: SCARF, trim: '#ffcf5a', extras: [STUDS] },
  { ...TAN, ...QUIFF, hair: '#55301b', clothes: '#f5efe2', trim: '' },
  {
    ...FAIR,
    ...BOB,
    hair: '#c9973c',
    fringeColour: '#e2b458',
    clothes: '#bcd9f5',
    collar: CREW,
    trim: '#fff',
  },
  { ...BROWN, ...CROP, hair: '#1b1415', clothes: '#bfe6c9', collar: SHIRT, trim: '#fff' },
  {
    ...BROWN,
    ...CURLS,
    hair: '#3a2018',
    fringe: BAND,
    fringeColour: '#5fc9c0',
    clothes: '#f7d9c4',
    trim: '',
    extras: [STUDS],
  },
  {
    ...LIGHT,
    ...CROP,
    hair: '#77737d',
    fringeColour: '#d6d4dc',
    clothes: '#d9c9a8',
    collar: SHIRT,
    trim: '#fff',
    extras: [[GLASSES, '#39302b', 1.5]],
  },
  { ...TAN, ...LONG, hair: '#4a2a18', clothes: '#d8c4f5', collar: CREW, trim: '#fff' },
];
