import type { Mark } from '../../../engine/review/coach.js';

/** One comment of a lesson: a sentence, and the pieces to point at. */
export interface Page {
  text: string;
  marks: Mark[];
}

const MARK = String.raw`\d\d?[\p{Pd}|][\d*]\d?|\d\d?|(?:10|[2-9ajqk])[cdhs]`;
/** Square brackets at a comment's end that hold nothing but marks. */
const LISTED = new RegExp(String.raw`\[((?:[\s,;]*(?:${MARK})(?=[\s,;\]]))+)[\s,;]*\][\s.]*$`, 'iu');
const NAMED_TILE = /\b\d\d?[\p{Pd}|]\d\d?\b/gu;

function asMark(text: string): Mark {
  return text.replace(/[\p{Pd}|]/u, '-').toUpperCase();
}

/** Without a list of marks, a sentence points at the tiles that it names. */
export function pageOf(comment: string, marks?: Mark[]): Page {
  const listed = LISTED.exec(comment);
  const text = comment.slice(0, listed?.index).trim();
  const named = listed?.[1].split(/[\s,;]+/).filter(Boolean) ?? text.match(NAMED_TILE) ?? [];
  return { text, marks: marks?.length ? marks : named.map(asMark) };
}

/** The comments at one point of a lesson. `wordsFor` has the sentences of a built-in one, whose comments are numbers. */
export function pagesOf(comments: string | undefined, wordsFor?: (number: string) => string): Page[] {
  const pages = (comments?.split('\n') ?? []).map((comment) => pageOf(comment));
  return pages
    .map((page) => (wordsFor ? pageOf(wordsFor(page.text), page.marks) : page))
    .filter(({ text }) => text);
}
