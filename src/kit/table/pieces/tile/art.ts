import { css, nothing, svg, type SVGTemplateResult } from 'lit';
import { pipPath } from '../pips.js';

/** A tile's face, 200 by 100 about its middle. */

/** A colour for each number, all dark enough for ivory, with no two neighbours alike. */
const COLOURS =
  '#555 #096a91 #166f33 #c62828 #7a4a21 #1e3f9e #7d4e00 #8e24aa #00695c #4a2c82 #b84100 #2b2b2b #4f6b8a #ad1457 #4d6600 #1565c0 #8d1c1c #006d77 #6d5a00'.split(
    ' ',
  );

function pipReach(number: number): number {
  return number > 9 ? 31 : number > 6 ? 28 : 25;
}

function pipSize(number: number): number {
  return number > 12 ? 13 : number > 9 ? 16 : number > 6 ? 19 : 20;
}

/** A tile's pips or figures, for an SVG in which half a tile is 100 across. */
export function renderHalves(
  halves: readonly number[],
  { upright, coloured, hasNumerals }: { upright: boolean; coloured: boolean; hasNumerals: boolean },
  [across, down] = [0, 0],
): SVGTemplateResult[] {
  return halves.map((number, half) => {
    const offset = half ? 51 : -51;
    const [x, y] = upright ? [across, down + offset] : [across + offset, down];
    const path = pipPath(number, pipReach(number), [x, y], !upright);
    const colour = coloured ? COLOURS[number] : nothing;
    const look = coloured ? '' : 'half';
    return hasNumerals
      ? svg`<text class=${look} color=${colour} x=${x} y=${y + 23}>${number}</text>`
      : svg`<path class="pips ${look}" color=${colour} d=${path} stroke-width=${pipSize(number)} />`;
  });
}

export const halfStyles = css`
  path {
    stroke: var(--_ink);
    stroke-linecap: round;
  }
  .half {
    color: var(--_ink);
  }
  .pips {
    stroke: currentColor;
  }
  .bar {
    stroke-width: 3;
    stroke-opacity: 0.5;
  }
  .pin {
    stroke: #c99a2e;
    stroke-width: 12;
  }
  text {
    fill: currentColor;
    font:
      700 66px system-ui,
      sans-serif;
    letter-spacing: -3px;
  }
`;
