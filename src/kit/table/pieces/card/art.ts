import { svg, type SVGTemplateResult } from 'lit';
import { RANK, type Suit } from '../../../cards.js';

/** Card faces are drawn around (0, 0) on a card of 100 by 140. Suit signs are 20 across. */
const SIGNS: Record<Suit, string> = {
  C: 'M0,-10.5 C4.2,-10.5 6.5,-5.6 3.7,-2.4 6.9,-3.7 10.4,-1.3 10.4,2.1 10.4,7.4 3.3,9 1.1,4.2 Q1.4,8.4 4,10.5 L-4,10.5 Q-1.4,8.4 -1.1,4.2 C-3.3,9 -10.4,7.4 -10.4,2.1 -10.4,-1.3 -6.9,-3.7 -3.7,-2.4 -6.5,-5.6 -4.2,-10.5 0,-10.5 Z',
  D: 'M0,-11 Q3.5,-5 8.5,0 3.5,5 0,11 -3.5,5 -8.5,0 -3.5,-5 0,-11 Z',
  H: 'M0,10.5 C-3,5 -10,1 -10,-4.5 -10,-11 -1.5,-11.5 0,-5 1.5,-11.5 10,-11 10,-4.5 10,1 3,5 0,10.5 Z',
  S: 'M0,-11 C3,-6 9.5,-3 9.5,2.2 9.5,7.5 3,8 1,4.4 Q1.4,8.5 4,10.5 L-4,10.5 Q-1.4,8.5 -1,4.4 C-3,8 -9.5,7.5 -9.5,2.2 -9.5,-3 -3,-6 0,-11 Z',
};

type Spot = [x: number, y: number];

/** Signs in the card's lower half are upside down. They are one path, as a browser paints each transformed one apart. */
export function signs(suit: Suit, scale: number, ...spots: Spot[]): SVGTemplateResult {
  const placed = spots.map(([x, y]) =>
    SIGNS[suit].replace(
      /([-\d.]+),([-\d.]+)/g,
      (_, across, down) =>
        `${(x + across * scale).toFixed(1)},${(y + down * (y > 0 ? -scale : scale)).toFixed(1)}`,
    ),
  );
  return svg`<path d=${placed.join('')} />`;
}

/** For each rank from the Two: the heights of the pips in both side columns, then in the middle one. */
const LAYOUTS: [sides: number[], middle: number[]][] = [
  [[], [-40, 40]],
  [[], [-40, 0, 40]],
  [[-40, 40], []],
  [[-40, 40], [0]],
  [[-40, 0, 40], []],
  [[-40, 0, 40], [-20]],
  [
    [-40, 0, 40],
    [-20, 20],
  ],
  [[-42, -14, 14, 42], [0]],
  [
    [-42, -14, 14, 42],
    [-28, 28],
  ],
];

function pips(rank: number, suit: Suit): SVGTemplateResult {
  const [sides, middle] = LAYOUTS[rank - 2];
  const column = (x: number, heights: number[]): Spot[] => heights.map((y) => [x, y]);
  return signs(suit, 0.82, ...column(-16, sides), ...column(16, sides), ...column(0, middle));
}

function ace(suit: Suit): SVGTemplateResult {
  return svg`<circle class="ring" r="31" /><circle class="ring beads" r="35" />${signs(suit, 2.1, [0, 0])}`;
}

/** What lies behind each court figure's head, and what lies over it. */
const COURT: Record<number, [behind: SVGTemplateResult, over: SVGTemplateResult]> = {
  [RANK.jack]: [
    svg`<path class="gold" d="M-11-38q-4 10-2 15h26q2-5-2-15ZM19-2v-38l-3-4 4-10 4 10-3 4v38Z" />`,
    svg`<path class="skin" d="M3-44q4-12 12-11-1 9-12 11Z" /><path d="M-14-38q-2-11 12-10 12 1 14 9Z" />
      <path class="gold" d="M-12-36v-3l23-1v3Z" />`,
  ],
  [RANK.queen]: [
    svg`<path class="hair" d="M-9-40q-8 12-6 25h30q2-13-6-25Z" /><path class="line" d="M20-8q2-10 0-20" />
      <path d="M20-38a3 3 0 0 1 4 4 3 3 0 0 1-4 4 3 3 0 0 1-4-4 3 3 0 0 1 4-4Z" /><circle class="gold" cx="20" cy="-34" r="1.6" />`,
    svg`<path class="gold" d="m-9-38-3-9 7 4 5-8 5 8 7-4-3 9q-9-3-18 0Z" /><circle cy="-52" r="1.8" />
      <circle cx="-12" cy="-48" r="1.5" /><circle cx="12" cy="-48" r="1.5" />`,
  ],
  [RANK.king]: [
    svg`<path class="grey" d="M-10-39q-5 10-3 17h26q2-7-3-17ZM18.5-14v-34l2-5 2 5v34Z" /><path class="gold" d="M15-20h11v3H15Z" />`,
    svg`<path class="grey" d="M-9-29q1 13 9 16 8-3 9-16-4 4-9 2-5 2-9-2Z" /><path class="line" d="M-2-24h4" />
      <path class="gold" d="m-10-38-3-14 7 6 6-8 6 8 7-6-3 14Z" /><circle cy="-43" r="1.8" />`,
  ],
};

function court(rank: number, suit: Suit): SVGTemplateResult {
  const [behind, over] = COURT[rank];
  const half = svg`<g class="figure">
      ${behind}
      <path d="M-26 0q0-17 17-20h18q17 3 17 20Z" />
      <path class="blue" d="M-9-20h18L5 0H-5Z" />
      <path class="gold" d="m-9-20-6 2 6 18h4ZM9-20l6 2L9 0H5Z" />
      <path class="skin" d="M-9-21q9 11 18 0Z" />
      <ellipse class="skin" cy="-31" rx="8.5" ry="10.5" />
      <path class="line" d="M-5.5-33h3m5 0h3M0-32l-1 4h1.5M-2-25q2 1.5 4 0" />
      ${over}
    </g>
    <g class="badge">${signs(suit, 0.36, [-17.5, -7], [17.5, -7])}</g>`;
  return svg`<rect class="frame" x="-27" y="-58" width="54" height="116" rx="4" />
    ${half}<g transform="rotate(180)">${half}</g>
    <g class="figure"><path class="gold" d="M-26-1.5h52v3h-52ZM0-6l6 6-6 6-6-6Z" /></g>`;
}

export function centre(rank: number, suit: Suit): SVGTemplateResult {
  return rank === 1 ? ace(suit) : rank < RANK.jack ? pips(rank, suit) : court(rank, suit);
}

export const back = svg`<path class="ring" d="M-38-58h76V58h-76ZM0-58 38 0 0 58-38 0ZM0-38 25 0 0 38-25 0ZM0-18 12 0 0 18-12 0Z" />`;
