import type { LitElement } from 'lit';

/** Attributes that are neither the tag's own, nor HTML's, nor a page's own data. */
function strayAttributes(element: Element, known: string[]): string[] {
  return element
    .getAttributeNames()
    .filter((name) =>
      name.startsWith('data-')
        ? known.includes(name.slice(5)) && !element.hasAttribute(name.slice(5))
        : !known.includes(name) &&
          !(name in HTMLElement.prototype) &&
          !/^(class$|tabindex$|aria-)/.test(name),
    );
}

/** Attributes written as `a= b="c"`, whose value is the next attribute. */
function blankAttributes(element: Element, known: string[]): string[] {
  return known.filter((name) => {
    const value = element.getAttribute(name);
    return !!value && known.some((next) => value.startsWith(`${next}=`));
  });
}

function hasContent(element: Element): boolean {
  return !!element.firstElementChild || !!element.textContent.trim();
}

/** How to show what a tag has swallowed. A slot leaves a framework's nodes where they are, but a piece has no room for one. */
type Remedy = 'slot' | 'hand-back';

/** Looks over the HTML that a tag was written in. What deals with a mistake is fetched only if there may be one. */
export function checkMarkup(element: LitElement, remedy?: Remedy): void {
  const { ownerDocument } = element;
  if (ownerDocument.readyState === 'loading') {
    return ownerDocument.addEventListener('DOMContentLoaded', () => checkMarkup(element, remedy), {
      once: true,
    });
  }
  const known = (element.constructor as typeof LitElement).observedAttributes;
  const strays = strayAttributes(element, known);
  const blanks = blankAttributes(element, known);
  const mayHaveSwallowed = remedy && hasContent(element);
  if (!strays.length && !blanks.length && !mayHaveSwallowed) return;
  import('./markup-warnings.js').then(
    ({ warnOfStrays, warnOfBlanks, showWhatWasSwallowed }) => {
      warnOfStrays(element, strays);
      warnOfBlanks(element, blanks);
      if (mayHaveSwallowed) void showWhatWasSwallowed(element, remedy === 'slot');
    },
    () => undefined,
  );
}
