import { filled } from '../engine/data.js';
import { quote, refuse } from '../engine/errors.js';
import { BOT_FORMS, MOST_SEATS, type Seat } from '../engine/seats.js';
import { countIn, isFigures, levelIn, NUMBERED_LEVEL, unnamedIn } from './seat-words.js';
import { DOUBLE_QUOTES, SINGLE_QUOTES } from './typed.js';

/** `players` as a list in words. What could be a name or something else is refused, with the way to write each. */

const COMMAS = ',;|\\t\\r\\n，；、､،؛፣﹐\\u2028\\u2029';
const ITEM = new RegExp(
  ` *(?:(?:[${DOUBLE_QUOTES}]([^${DOUBLE_QUOTES}]*)[${DOUBLE_QUOTES}]|[${SINGLE_QUOTES}]((?:[^${SINGLE_QUOTES}]|\\b['’]\\b)*)[${SINGLE_QUOTES}]) *(?=[${COMMAS}]|/?$)/?|[^${COMMAS}]+)`,
  'g',
);
const VERSUS = / (?:vs?\.?|V[Ss]\.?|versus|against|gegen|contra|lawan) /;
const AND = / (?:and|und|dan) /;
/** These join two players, or the parts of one name. */
const JOINER = /[&+/]| (?:and|und|dan|y|with|plus|[-–—]) /;
/** What is left of a name in quotes that was parted at one of those. */
const CUT_NAME = /^["“][^"”]*$/;

interface Item {
  text: string;
  isQuoted?: boolean;
  /** Whether "vs" follows it. */
  isOpposed?: boolean;
}

function itemsOf(list: string): Item[] {
  return [...list.matchAll(ITEM)]
    .flatMap(([whole, double, single]): Item[] => {
      const quoted = double ?? single;
      if (quoted !== undefined) return [{ text: quoted.trim(), isQuoted: true }];
      const bare = whole.trim().replace(/^(\d+[.)]|[•*–-]|and|&) +/, '');
      return bare
        .split(VERSUS)
        .map((text, index, all) => ({ text: text.trim(), isOpposed: index < all.length - 1 }));
    })
    .filter(({ text }) => text);
}

/** The bots or unnamed people that one item stands for, if it does. `Rosa (bot)` is a bot with a name. */
function describedBy(text: string): Seat[] | undefined {
  const alike = unnamedIn(text);
  // One more than a table can have is enough to be refused.
  if (alike) return filled(Math.min(alike.count ?? 1, MOST_SEATS + 1), alike.seat);
  const [, name, rest = ''] = /^([^(:[]+)[(:[](.*)$/.exec(text) ?? [];
  const { seat, count } = unnamedIn(rest) ?? {};
  return seat?.bot && !count ? [{ name, ...seat }] : undefined;
}

/**
 * Splits `Ana and a bot`, and the `Ben and Cy` that ends a list. `Tom & Jerry` is one name where it cannot be such an end.
 * An item that is read one way in one place is refused in the others, so that the order never changes who plays.
 */
function splitJoined(items: Item[], unclear: (text: string, what: string) => never): Item[] {
  const firstJoined = items.findIndex(({ text, isQuoted }) => !isQuoted && JOINER.test(text));
  return items.flatMap((item, index) => {
    const parts = item.text.split(JOINER).flatMap(itemsOf);
    const isMarkup = /<|:\/\//.test(item.text);
    if (item.isQuoted || isMarkup || parts.length < 2 || describedBy(item.text) || isFigures(item.text))
      return [item];
    const isPlain = parts.some(({ text }) => describedBy(text) || /^(you|me)$/i.test(text));
    const isEnd = index === items.length - 1 && index === firstJoined;
    if (parts.some(({ text }) => CUT_NAME.test(text)) || (!isPlain && isEnd !== AND.test(item.text)))
      unclear(item.text, 'two players; put a comma between players');
    return isPlain || isEnd ? parts : [item];
  });
}

/** What else an item that is no bot may have been meant as, and how to write that. */
function doubtOf(text: string, before: Seat | undefined, isNumbered: boolean): string | undefined {
  // HTML takes the next attribute for a value that is missing, or whose closing quote is.
  if (/^([^<]* )?[a-z-]+=/.test(text))
    return 'the next attribute; give each attribute a value between straight quotes';
  if (
    /(^|[ (:])bots?($|[ ):])|\bbot *[:(]|^B(ot|OT) *\(|^(PC|pc)$/.test(text) ||
    unnamedIn(text.replace(NUMBERED_LEVEL, ''))
  )
    return 'a bot; write bot, bot:easy, bot:medium or bot:hard between commas';
  const [, marked] = /[(:[] *(easy|medium|hard)\W*$/.exec(text.toLowerCase()) ?? [];
  if (marked) return `a bot; write bot:${marked}, or a name and then (${marked} bot)`;
  const level = levelIn(before?.bot ? text.replace(/^\S+ (\S+) ones?$/, '$1') : text);
  if (level && (before?.bot || !/\p{Lu}/u.test(text))) return `a level; write bot:${level}`;
  const isCount = isFigures(text) && !/^(0\d+|1[3-9]|[2-9]\d|\d{3,})$/.test(text) && !isNumbered;
  return isCount || /^\d\d? (\p{Ll}|\()|\d players|^max\.? \d/u.test(text)
    ? 'a number of seats; write the number alone, or a list such as "Ana, 2 bots"'
    : undefined;
}

/** Writes the list's looser forms as a plain list. */
function straightened(list: string): string {
  return (
    list
      // `<a players=Ana,Ben/>` leaves its slash in the value.
      .replace(/^([^ <]*)\/$/, '$1')
      // "1. Ana 2. Ben" has no commas, and that of "Rosa (bot, hard)" parts no players.
      .replace(/^1[.)] .*/, (line) => line.replace(/ (?=\d[.)] )/g, ','))
      .replace(/(?<=\((?:bot|easy|medium|hard)),/gi, ' ')
      .replace(/^(?:[Vv]s\.?|versus|against) /, 'You vs ')
  );
}

/** A number of seats, or the seats. The names in them have yet to be checked. */
export function readSeatList(list: string, given: unknown): number | Seat[] {
  const ambiguous = (reason: string): never => refuse('players', given, reason, 'ambiguous');
  const unclear = (text: string, what: string): never =>
    ambiguous(`${quote(text)} could be a name or ${what}. A name can go in quotes: players='${quote(text)}'`);
  const found = itemsOf(straightened(list));
  if (found.length === 1) {
    const [{ text, isQuoted }] = found;
    const count = countIn(text);
    if (count !== undefined) return count;
    // Quotes around it all are an editor's if they are curly, and a template's if there is a bot inside.
    if (isQuoted && (!/^["']/.test(list) || itemsOf(text).some((item) => describedBy(item.text))))
      return readSeatList(text, given);
    const { seat, count: bots } = unnamedIn(text) ?? {};
    // A lone `bot` or `bot:hard` is the documented way to have only bots play.
    if (seat?.bot && (bots || !/^bot\b/i.test(text)))
      ambiguous(
        `it does not say whether you play too: write "You, ${text}" to play against them, or "bot, bot" to watch`,
      );
  }
  const opposed = found.findIndex(({ isOpposed }) => isOpposed);
  if (opposed > 0 || (opposed === 0 && JOINER.test(found[0].text)))
    ambiguous(
      'partners sit opposite, so list everyone in the order of play, with commas: for A and B against C and D, "A, C, B, D"',
    );

  // Where every item is quoted, as in JSON, the quotes single none of them out.
  const isAllQuoted = found.every(({ isQuoted }) => isQuoted);
  const isNumbered = found[0]?.text === '1' && opposed < 0;
  const seats: Seat[] = [];
  for (const { text, isQuoted } of splitJoined(found, unclear)) {
    const described = isQuoted && !isAllQuoted ? undefined : describedBy(text);
    const last = seats.at(-1);
    if (described) seats.push(...described);
    else if (isQuoted) seats.push({ name: text });
    else if (/^[JS]r\.$/.test(text) && last?.name) last.name += `, ${text}`;
    else if (/^bot *:/i.test(text)) refuse('players', given, BOT_FORMS);
    else {
      const doubt = doubtOf(text, last, isNumbered);
      seats.push(doubt ? unclear(text, doubt) : { name: text });
    }
  }
  return seats;
}
