import type { LitElement } from 'lit';
import { QUOTES } from '../text/typed.js';
import { isOfSomeTag, meantBy } from './near-miss.js';

/** Mistakes in a page's HTML that stop no game. The page's owner is told in the console, once. */

const warned = new WeakMap<Element, Set<string>>();

function warn(element: Element, message: string): boolean {
  const messages = warned.get(element) ?? new Set();
  if (messages.has(message)) return false;
  warned.set(element, messages.add(message));
  console.warn(`pipworks: <${element.localName}> ${message}`, element);
  return true;
}

function adviceOn(element: LitElement, name: string): string | undefined {
  const known = [...(element.constructor as typeof LitElement).observedAttributes, 'lang'];
  const [beforeColon] = name.split(':');
  if (known.includes(beforeColon)) return `Write ${beforeColon}="…", with an equals sign.`;
  if ([...QUOTES].some((sign) => name.includes(sign)))
    return 'It is the rest of a value whose quotes are curly or nested: type straight ones.';
  const meant = meantBy(name, known);
  if (meant)
    return `Did you mean "${meant}"${/^(level|difficulty)$/.test(name) ? ', as in "You, bot:hard"' : ''}?`;
  if (isOfSomeTag(name)) return 'It is an attribute of another tag.';
  if (/^(width|height|size)$/.test(name)) return 'Set its size in CSS.';
  if (name === 'no') return 'To turn something off, leave it out, or give it the value "false".';
  // Frameworks mark their own with a sign such as - or _.
  const isLooseWord = /^[\p{L}\d,.]+$/u.test(name) && name !== 'itemscope' && !element.getAttribute(name);
  return isLooseWord ? 'If it is part of the value before it, put quotes around that value.' : undefined;
}

export function warnOfStrays(element: LitElement, names: string[]): void {
  for (const name of names) {
    const advice = adviceOn(element, name);
    if (advice) warn(element, `has no attribute "${name}". ${advice}`);
  }
}

export function warnOfBlanks(element: LitElement, names: string[]): void {
  for (const name of names)
    warn(element, `has no value after "${name}=", so HTML took the next attribute for it.`);
}

/**
 * HTML ignores the slash of `<a-tag />`, and puts the rest of the parent inside it. So something after the tag shows
 * that it was closed, unless a script may have added that to the body.
 */
function isClosed({ nextSibling, parentNode, ownerDocument }: Element): boolean {
  return !!nextSibling && (nextSibling.nodeType === Node.TEXT_NODE || parentNode !== ownerDocument.body);
}

export async function showWhatWasSwallowed(element: LitElement, inSlot: boolean): Promise<void> {
  const isSlotted = element.lastElementChild?.hasAttribute('slot');
  if (!element.isConnected || isSlotted || isClosed(element)) return;
  const message = `seems to have no end tag, so the rest of the page is inside it. Write </${element.localName}>: "/>" closes nothing in HTML.`;
  if (!warn(element, message)) return;
  if (!inSlot) return element.after(...element.childNodes);
  await element.updateComplete;
  element.renderRoot.append(document.createElement('slot'));
}
