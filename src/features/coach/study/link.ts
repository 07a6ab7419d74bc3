import { isRecord } from '../../../engine/data.js';
import type { GameInfo } from '../../../engine/game-info.js';
import { kebabCase } from '../../../engine/options.js';
import { tablesLike } from '../../../page/challenge-link.js';
import { pack, unpack } from '../../../page/packed.js';
import { pageLink, valueIn } from '../../../page/page-link.js';
import type { Attributes } from '../../../table/model/written.js';

/** A study as a link: the tag, and the attributes that set it up. */

export const STUDY = 'pipworks-study';

export function studyLink(table: Element, attributes: Attributes): string {
  const link = { tag: table.localName, attributes: Object.fromEntries(attributes) };
  return pageLink(location.href, `${STUDY}=${pack(link)}`);
}

export function readStudyLink(
  href: string,
): { tag: string; attributes: Record<string, unknown> } | 'damaged' | undefined {
  const value = valueIn(href, STUDY);
  if (value === undefined) return undefined;
  const link = unpack(value);
  const isWhole = isRecord(link) && typeof link.tag === 'string' && isRecord(link.attributes);
  return isWhole ? (link as { tag: string; attributes: Record<string, unknown> }) : 'damaged';
}

/** The study that the page's address has for this table. It goes to the first of its tag that has a game, and sets nothing but rules and tiles. */
export function studyInAddress(table: Element, info: GameInfo): Attributes | 'damaged' | undefined {
  const link = readStudyLink(location.href);
  const first = tablesLike(table).find((each) => !each.matches('[mode], [lesson], [hand]')) ?? table;
  if (!link || first !== table) return undefined;
  if (link === 'damaged') return link;
  const known = [...Object.keys(info.options).map(kebabCase), 'hand', 'moves'];
  const given = Object.entries(link.attributes).filter(([name]) => known.includes(name));
  return link.tag === table.localName ? given.map(([name, value]) => [name, String(value)]) : undefined;
}
