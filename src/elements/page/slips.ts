import type { LitElement } from 'lit';
import { QUOTES } from '../../engine/typed.js';
import { meantBy } from './near-miss.js';

/** Slips in a page's HTML that stop no game. The page's owner is told in the console, once. */

const told = new WeakMap<Element, Set<string>>();

function warn(element: Element, slip: string): boolean {
  const slips = told.get(element) ?? new Set();
  if (slips.has(slip)) return false;
  told.set(element, slips.add(slip));
  console.warn(`pipworks: <${element.localName}> ${slip}`, element);
  return true;
}

export function warnOfStrays(element: LitElement, names: string[]): void {
  const known = [...(element.constructor as typeof LitElement).observedAttributes, 'lang'];
  for (const name of names) {
    const meant = meantBy(name, known);
    const start = `has no attribute "${name}".`;
    if ([...QUOTES].some((sign) => name.includes(sign)))
      warn(
        element,
        `${start} It is the rest of a value whose quotes are curly or nested: type straight ones.`,
      );
    else if (meant) warn(element, `${start} Did you mean "${meant}"?`);
    else if (/^(width|height|size)$/.test(name)) warn(element, `${start} Set its size in CSS.`);
  }
}

/**
 * HTML ignores the slash of `<a-tag />`, and puts the rest of the parent inside it. So something after the tag shows
 * that it was closed, unless a script may have added that to the body.
 */
function isClosed({ nextSibling, parentNode, ownerDocument }: Element): boolean {
  return !!nextSibling && (nextSibling.nodeType === Node.TEXT_NODE || parentNode !== ownerDocument.body);
}

export async function showWhatWasSwallowed(element: LitElement, inSlot: boolean): Promise<void> {
  if (!element.isConnected || isClosed(element)) return;
  const slip = `seems to have no end tag, so the rest of the page is inside it. Write </${element.localName}>: "/>" closes nothing in HTML.`;
  if (!warn(element, slip)) return;
  if (!inSlot) return element.after(...element.childNodes);
  await element.updateComplete;
  element.renderRoot.append(document.createElement('slot'));
}
