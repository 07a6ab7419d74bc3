import type { Challenge } from '../connect/connection.js';
import { readPageRules } from '../connect/page-rules.js';
import { signatureOf } from '../connect/signature.js';
import { isRecord } from '../engine/data.js';
import { SetupError } from '../engine/errors.js';
import type { GameInfo } from '../engine/game-info.js';
import { deriveSeed } from '../engine/random.js';
import { optionsOf, texts, valuesOf } from './attributes.js';
import { pack, unpack } from './packed.js';
import { pageLink, showLink, valueIn } from './page-link.js';

/** A challenge as a link. */

const NAME = 'pipworks-deal';

export interface ChallengeLink extends Challenge {
  tag: string;
  id?: string;
  /** The table's place among those of its tag, from 0, and how many there were. */
  place: number;
  of?: number;
  /** The fingerprint of its attributes, and its place among the tables with the same one. */
  mark?: string;
  twin?: number;
}

function write(link: ChallengeLink): string {
  return `${NAME}=${pack(link)}`;
}

/** The links of release 9b379a4 have each part as a parameter of its own. */
function readSpelledOut(hash: string): unknown {
  const rules = Object.fromEntries(
    new URLSearchParams(hash.slice(hash.indexOf(NAME)).replace(/\?|&amp;/g, '&')),
  );
  const { [NAME]: seed, game: tag, beat, id, table = 1 } = rules;
  return { seed, beat: Number(beat || NaN), rules, tag, id, place: Number(table) - 1 };
}

/** The challenge in an address, if there is one. */
export function readChallenge(href: string): ChallengeLink | 'damaged' | undefined {
  const value = valueIn(href, NAME);
  if (value === undefined) return undefined;
  const isLink = (link: unknown): link is ChallengeLink =>
    isRecord(link) && !!link.seed && typeof link.tag === 'string' && isRecord(link.rules);
  const link = [unpack(value), readSpelledOut(new URL(href).hash)].find(isLink);
  if (!link) return 'damaged';
  return { ...link, beat: Number.isSafeInteger(link.beat) ? link.beat : undefined };
}

/** Puts `link` in the place of the challenge that is in the page's address, or takes that away. */
export function replaceChallenge(link?: ChallengeLink): void {
  if (valueIn(location.href, NAME) !== undefined) showLink(link && write(link));
}

export function tablesLike(table: Element): Element[] {
  return [...(table.getRootNode() as ParentNode).querySelectorAll(table.localName)];
}

export function rulesOn(info: GameInfo, table: Element): ReturnType<typeof readPageRules> | undefined {
  try {
    return readPageRules(info, { ...valuesOf(table, texts), options: optionsOf(table, info.options) });
  } catch (error) {
    if (error instanceof SetupError) return undefined;
    throw error;
  }
}

export const FINGERPRINT_HALF = 4;

/** Its first half stands for the table's game, and its second for its heading, which an owner changes more lightly. */
export function fingerprintOf(info: GameInfo, table: Element): string {
  const { storageKey, mode, moves, heading } = valuesOf(table, texts);
  const page = rulesOn(info, table);
  const game = page && signatureOf(info, page.setup, page.luck);
  return [[game, storageKey, mode, moves], [heading]]
    .map((half) => deriveSeed(JSON.stringify(half), 'mark').slice(0, FINGERPRINT_HALF))
    .join('');
}

export function challengeLink(info: GameInfo, table: Element, challenge: Challenge): string {
  const tables = tablesLike(table);
  const mark = fingerprintOf(info, table);
  const twin = tables.filter((each) => fingerprintOf(info, each) === mark).indexOf(table) || undefined;
  const where = { tag: table.localName, id: table.id || undefined, mark, twin };
  const link = { ...challenge, ...where, place: tables.indexOf(table), of: tables.length };
  return pageLink(location.href, write(link));
}
