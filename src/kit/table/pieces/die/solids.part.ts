import { html, svg, type TemplateResult } from 'lit';
import { setStyle } from '../../../../table/view/parts/vars.js';
import type { Solid } from './solids.js';

export { SOLIDS } from './solids.js';

/** A 6 and a 9 have a point, as on real dice. */
export function renderSolid(
  { outline, face, edges, y, size }: Solid,
  sides: number,
  value: number,
): TemplateResult {
  const figures = [value, ...[2, 5, 3].map((step) => ((value + step) % sides) + 1)];
  return html`<span ${setStyle({ 'clip-path': `polygon(${outline})` })}>
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <path d="M0 0H100V100H0Z${face}" fill="#4a351036" fill-rule="evenodd" stroke="none" />
      <path d=${face + edges} fill="none" stroke="#4a351080" stroke-width="1.5" />
    </svg>
    <div role="img" aria-label=${value || '–'}>
      <svg viewBox="0 0 100 100" font-size=${size}>
        ${figures.map((figure, place) => svg`<text x=${50 + 100 * place} y=${y} dy="0.36em">${figure || ''}${sides > 8 && [6, 9].includes(figure) ? '.' : ''}</text>`)}
      </svg>
    </div>
  </span>`;
}
