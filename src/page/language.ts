import { fold } from '../text/typed.js';

export function directionOf(lang: string): 'ltr' | 'rtl' {
  return /^(ar|dv|fa|he|ps|ur|yi)\b/.test(lang) ? 'rtl' : 'ltr';
}

/** The element and all that holds it, through shadow roots. */
export function lineage(element: Element): Element[] {
  const parent = element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host;
  return parent ? [element, ...lineage(parent)] : [element];
}

/** The element's own language, or the one that it inherits. */
export function languageOf(element: Element): string {
  return fold(
    lineage(element)
      .find((each) => each.getAttribute('lang'))
      ?.getAttribute('lang') ?? 'en',
  );
}
