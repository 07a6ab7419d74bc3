import { isRecord } from '../../engine/data.js';
import { SetupError } from '../../engine/errors.js';
import { optionNamed, readOption } from '../../engine/options.js';
import { readSetup, seatsOf } from '../../engine/setup.js';
import { displaySpecsOf, GAMES } from '../catalogue.js';
import { draftOf } from '../table/settings/draft.js';
import type { Attributes } from '../table/settings/written.js';
import { setupOf, type Variant } from './variant.js';

/** How the lab's work is kept: in a link, and over a reload. */

export const LINK = 'pipworks-lab';

/** It is all after the `#`, so no server sees it. */
export function linkTo({ href }: Location, tag: string, attributes: Attributes): string {
  return `${href.split('#')[0]}#${new URLSearchParams([[LINK, tag], ...attributes])}`;
}

/** @throws SetupError if the link has been cut or edited into something that cannot be played. */
export function variantIn(link: URLSearchParams): Variant {
  const tag = link.get(LINK)!;
  if (!Object.hasOwn(GAMES, tag)) throw new SetupError(`There is no game "${tag}" here.`, 'game');
  const { ruleset } = GAMES[tag];
  const specs = displaySpecsOf(tag);
  const given = [...link].filter(([name]) => name !== LINK && name !== 'heading');
  const setup = readSetup(ruleset, Object.fromEntries(given.filter(([name]) => !optionNamed(specs, name))));
  const looks = given.flatMap(([spelling, value]) => {
    const name = optionNamed(specs, spelling);
    return name ? [[name, readOption(name, specs[name], value)]] : [];
  });
  const seats = seatsOf(setup);
  const rules = draftOf(ruleset, setup.options, seats);
  return { tag, name: link.get('heading') ?? '', rules, seats, displayOptions: Object.fromEntries(looks) };
}

export interface Work {
  variants: Variant[];
  editing: number;
}

function keyOf(lab: Element): string {
  const { location } = lab.ownerDocument;
  const place = [...(lab.getRootNode() as ParentNode).querySelectorAll(lab.localName)].indexOf(lab);
  return `pipworks-lab:${location?.pathname}${location?.search}:${place}`;
}

/** It lasts as long as the tab. A browser that stores nothing still has the link. */
export function keep(lab: Element, work: Work): void {
  try {
    sessionStorage.setItem(keyOf(lab), JSON.stringify(work));
  } catch {
    // There is nothing to put right.
  }
}

/** The work that this lab had before its page was reloaded, or left and come back to. */
export function kept(lab: Element): Work | undefined {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (!visit || visit.type === 'navigate') return undefined;
  try {
    const work: Work = JSON.parse(sessionStorage.getItem(keyOf(lab))!);
    const isWhole = (variant: Variant): boolean =>
      !!setupOf(variant) &&
      Object.keys(variant.displayOptions).every((name) => isRecord(displaySpecsOf(variant.tag)[name]));
    return work.variants[work.editing] && work.variants.every(isWhole) ? work : undefined;
  } catch {
    return undefined;
  }
}
