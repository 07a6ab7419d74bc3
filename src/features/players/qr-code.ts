import { generate } from 'lean-qr';
import { html, type TemplateResult } from 'lit';
import { range } from '../../engine/data.js';

/** A reader needs this many light squares round it. */
const MARGIN = 4;

export function renderQrCode(text: string, label: string): TemplateResult {
  const code = generate(text);
  const places = range(code.size);
  const squares = places.flatMap((y) => places.map((x) => (code.get(x, y) ? `M${x} ${y}h1v1h-1z` : '')));
  const side = code.size + 2 * MARGIN;
  return html`<svg class="qr" viewBox="${-MARGIN} ${-MARGIN} ${side} ${side}" role="img" aria-label=${label}>
    <path d=${squares.join('')} />
  </svg>`;
}
