import { render, unsafeCSS, type CSSResult, type TemplateResult } from 'lit';
import { sheetFor, windowOf } from './cross-document-element.js';

const ALONE = `@media print {
  html, body { display: block !important; height: auto !important; margin: 0 !important; padding: 0 !important; background: none !important }
  body { font-size: 0 !important }
  body > :not([data-pipworks-sheet]) { display: none !important }
}`;

/** Prints the sheet without the page round it. A phone may draw its preview late, so the page is put back only once it is used again. */
export function printAlone(tag: Element, sheet: TemplateResult, styles: CSSResult[]): void {
  const view = windowOf(tag);
  const { document } = view;
  const holder = document.body.appendChild(document.createElement('div'));
  const root = holder.attachShadow({ mode: 'open' });
  const hiding = sheetFor(tag, unsafeCSS(ALONE));
  holder.dataset.pipworksSheet = '';
  root.adoptedStyleSheets = styles.map((each) => sheetFor(tag, each));
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, hiding];
  render(sheet, root);

  const used = new AbortController();
  const putBack = (): void => {
    used.abort();
    holder.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== hiding);
  };
  for (const type of ['pointerdown', 'keydown', 'click', 'wheel'])
    view.addEventListener(type, putBack, { capture: true, passive: true, signal: used.signal });
  view.print();
}
