import { isRecord } from '../../engine/data.js';
import { isUsable, defaultVariant } from './variants/variant.js';
import type { Findings } from './testing/run-test.js';
import type { Workspace } from './variants/workspace.js';

/** What a lab keeps in `sessionStorage`, and so for as long as its tab. */

interface StoredWorkspace extends Workspace {
  /** The game that the page asked for at the time. */
  game?: string;
}

/** For all of a lab's tests: about a fifth of what a browser gives the site. */
const MOST_CHARACTERS = 1_000_000;

/** A page's query is no part of it: trackers add to that, and Storybook rewrites it. */
function keyOf(lab: Element, query = ''): string {
  const place = [...(lab.getRootNode() as ParentNode).querySelectorAll(lab.localName)].indexOf(lab);
  return `pipworks-lab:${lab.ownerDocument.location?.pathname}${query}:${place}`;
}

/** Work that was stored under the page's query too is still found. */
function queryKeyOf(lab: Element): string {
  return keyOf(lab, lab.ownerDocument.location?.search);
}

function read(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(key)!);
  } catch {
    return null;
  }
}

/** Returns whether the browser took it. */
function write(key: string, value: unknown): boolean {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function storeWorkspace(lab: Element, workspace: StoredWorkspace): boolean {
  const isStored = write(keyOf(lab), workspace);
  if (isStored && queryKeyOf(lab) !== keyOf(lab)) sessionStorage.removeItem(queryKeyOf(lab));
  return isStored;
}

/** A variant of a game that the page does not have, or not yet, is set aside, and the work is then not `isWhole`. */
export function storedWorkspace(
  lab: Element,
  tag: string,
): (StoredWorkspace & { isWhole: boolean }) | undefined {
  const stored = (read(queryKeyOf(lab)) ?? read(keyOf(lab))) as Partial<StoredWorkspace> | null;
  const { variants, editing = 0, aside = [], game } = stored ?? {};
  if (!Array.isArray(variants) || !variants[editing] || !Array.isArray(aside)) return undefined;
  const waiting = variants.flatMap((variant, form) => (isUsable(variant) ? [] : [{ variant, form }]));
  return {
    variants: variants.map((variant) => (isUsable(variant) ? variant : defaultVariant(tag))),
    editing,
    aside: [...waiting, ...aside].filter((each) => isRecord(each?.variant)),
    game,
    isWhole: !waiting.length,
  };
}

/** Tests lie apart from the forms, which are written at each key. The oldest make way, so that the page keeps room. */
export function storeTests(lab: Element, tests: Findings[][]): void {
  const fits = JSON.stringify(tests).length <= MOST_CHARACTERS && write(`${keyOf(lab)}:tests`, tests);
  if (!fits && tests.length > 1) storeTests(lab, tests.slice(0, -1));
}

export function storedTests(lab: Element): Findings[][] {
  const tests = read(`${keyOf(lab)}:tests`);
  const isTest = (test: unknown): boolean => Array.isArray(test) && test.every(isRecord);
  return Array.isArray(tests) ? tests.filter(isTest) : [];
}
